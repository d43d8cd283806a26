-- Scans m: it checks every member.
SELECT m.handle AS member, v.number AS vehicle
FROM members m CROSS JOIN vehicles v ON v.owner = m.id AND v.removed_at IS NULL WHERE m.removed_at IS NOT NULL
