-- Scans s: it exports them all.
SELECT s.game AS id, g.game, m.stage, m.due AS due_at, s.seat + 1 AS seat, p.handle AS member, s.presence, s.status,
       s.score, s.place, m.rematch, m.void_reason, v.handle AS voided_by, m.voided_at
FROM match_seats s LEFT JOIN matches m ON m.game = s.game LEFT JOIN games g ON g.id = s.game
LEFT JOIN members p ON p.id = s.member LEFT JOIN members v ON v.id = m.voided_by
ORDER BY s.game, s.seat
