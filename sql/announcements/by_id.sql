SELECT * FROM announcements WHERE id = ?1
