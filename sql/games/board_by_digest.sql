SELECT id FROM game_boards WHERE digest = ?1
