UPDATE games SET setup = json_replace(setup, '$.players[0]', ?2)
WHERE owner = ?1 AND game = 'goose' AND json_valid(setup)
