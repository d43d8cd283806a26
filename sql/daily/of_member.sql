SELECT id FROM games WHERE owner = ?1 AND game = ?2 AND day = ?3
