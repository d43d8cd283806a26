-- Scans a: it exports them all.
SELECT a.id, a.at, m.handle AS "by", a.kind, a.trip, a.text
FROM announcements a LEFT JOIN members m ON m.id = a.announced_by ORDER BY a.id
