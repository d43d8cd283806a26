INSERT INTO game_players (game, place, member) VALUES (?1, ?2, ?3)
