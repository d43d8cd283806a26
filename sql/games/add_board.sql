INSERT INTO game_boards (digest, text) VALUES (?1, ?2)
