SELECT * FROM announcements WHERE announced_by = ?1 AND at > ?2
