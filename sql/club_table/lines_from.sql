-- Scans json_each: it is the short list of games.
-- One row for each game that a member has played, from the member ?2 with ?1 points down.
SELECT c.member, c.points, m.handle, m.name, s.game, s.club_points, s.games
FROM club_table c
CROSS JOIN members m ON m.id = c.member
CROSS JOIN standings s ON s.game IN (SELECT value FROM json_each(?3)) AND s.member = c.member
WHERE c.points <= ?1 AND (c.points < ?1 OR c.member >= ?2)
ORDER BY c.points DESC, c.member
