SELECT * FROM announcements WHERE trip = ?1 ORDER BY id DESC
