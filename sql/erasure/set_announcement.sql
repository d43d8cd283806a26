UPDATE announcements SET text = ?2 WHERE id = ?1
