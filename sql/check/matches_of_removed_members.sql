-- Scans m: it checks every member.
SELECT m.handle AS member, s.game
FROM members m CROSS JOIN match_seats s ON s.member = m.id AND s.status = 'open' AND s.seat > 0
WHERE m.removed_at IS NOT NULL
