-- Scans m: it checks every member.
SELECT m.handle AS member, g.id AS game
FROM members m CROSS JOIN games g ON g.owner = m.id AND g.status = 'open' WHERE m.removed_at IS NOT NULL
