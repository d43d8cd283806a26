INSERT INTO standings
    (game, member, score, games, wins, draws, losses, total, moves_in_wins, best, fewest_moves)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
ON CONFLICT DO UPDATE SET
    score = ?3, games = ?4, wins = ?5, draws = ?6, losses = ?7, total = ?8, moves_in_wins = ?9,
    best = ?10, fewest_moves = ?11
