UPDATE games SET setup = json_replace(setup, '$.players[' || ?2 || ']', ?3) WHERE id = ?1 AND json_valid(setup)
