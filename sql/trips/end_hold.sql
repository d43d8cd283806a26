UPDATE trips SET holding = 0 WHERE id = ?1
