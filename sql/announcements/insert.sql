INSERT INTO announcements (kind, at, announced_by, trip, text) VALUES (?1, ?2, ?3, ?4, ?5)
