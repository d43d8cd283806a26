-- Scans m: ratings are derived from all the matches in order.
SELECT s.game, s.member, s.presence, s.status, s.score, s.place
FROM matches m CROSS JOIN games g ON g.id = m.game CROSS JOIN match_seats s ON s.game = m.game
WHERE m.stage IN ('playing', 'over') AND m.voided_at IS NULL AND g.ranked
  AND g.started_at >= ?1 AND g.started_at < ?2
  AND s.status <> 'open' AND s.presence NOT IN ('declined', 'unanswered')
ORDER BY m.ended_by, m.game, s.seat
