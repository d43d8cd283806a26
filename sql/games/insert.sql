INSERT INTO games (game, owner, status, ranked, score, turn, started_at, changed_at, seed, setup, events, board)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8, ?9, ?10, ?11)
