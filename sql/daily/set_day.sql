UPDATE games SET day = ?2 WHERE id = ?1
