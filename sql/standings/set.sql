INSERT OR REPLACE INTO standings
    (game, member, score, games, wins, draws, losses, total, moves_in_wins, best, fewest_moves)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
