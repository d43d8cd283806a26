INSERT INTO trips (departs, origin, destination, added_by, changed_at, calendar_key, approved)
VALUES (?1, ?2, ?3, ?4, ?5, lower(hex(randomblob(16))), (SELECT admin FROM members WHERE id = ?4))
