SELECT id, setup ->> '$.board.text' AS text FROM games
WHERE id > ?1 AND game = 'goose'
  AND CASE WHEN json_valid(setup) THEN json_type(setup, '$.board.text') = 'text' END
ORDER BY id LIMIT 1
