INSERT INTO trips (departs, origin, destination, added_by, changed_at) VALUES (?1, ?2, ?3, ?4, ?5)
