UPDATE games
SET setup = json_remove(setup, '$.board.text'), board = (SELECT id FROM game_boards WHERE digest = ?2)
WHERE id = ?1
