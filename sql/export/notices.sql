-- Scans n: it exports them all.
SELECT m.handle AS member, e.at, n.event AS text, n.seen
FROM notices n LEFT JOIN members m ON m.id = n.member LEFT JOIN journal e ON e.id = n.event ORDER BY n.id
