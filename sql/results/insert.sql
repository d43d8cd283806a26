INSERT INTO results (game, member, at, saved_game, tournament, status, score, moves)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
