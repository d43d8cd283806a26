SELECT s.member, s.games, s.wins, s.draws, s.losses, s.total, s.moves_in_wins, s.best, s.fewest_moves
FROM standings s WHERE s.game = ?1 AND s.member = ?2
