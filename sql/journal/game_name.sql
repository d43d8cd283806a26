SELECT game FROM games WHERE id = ?1
