UPDATE trips SET organisers = ?2 WHERE id = ?1
