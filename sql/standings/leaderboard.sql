-- The names are subqueries, so that they are not looked up for the rows that are skipped.
SELECT s.member, s.games, s.wins, s.draws, s.losses, s.total, s.moves_in_wins, s.best, s.fewest_moves,
       (SELECT handle FROM members WHERE id = s.member) AS handle,
       (SELECT name FROM members WHERE id = s.member) AS name
FROM standings s WHERE s.game = ?1 ORDER BY s.score DESC, s.member LIMIT -1 OFFSET ?2
