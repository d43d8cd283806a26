SELECT seed FROM games WHERE game = ?1 AND day = ?2 LIMIT 1
