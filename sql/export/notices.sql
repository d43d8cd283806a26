-- Scans n: it exports them all.
SELECT m.handle AS member, n.at, n.text, n.seen
FROM notices n LEFT JOIN members m ON m.id = n.member ORDER BY n.id
