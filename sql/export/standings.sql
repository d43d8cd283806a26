-- Scans s: it exports them all.
SELECT s.game, m.handle AS member, m.name, s.score, s.games, s.wins, s.draws, s.losses, s.total, s.best,
       s.fewest_moves
FROM standings s LEFT JOIN members m ON m.id = s.member ORDER BY s.game, s.score DESC, s.member
