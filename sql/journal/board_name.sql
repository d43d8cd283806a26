SELECT name FROM boards WHERE id = ?1
