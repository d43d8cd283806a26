INSERT INTO matches (game, stage, due) VALUES (?1, ?2, ?3)
