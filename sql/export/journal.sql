-- Scans e: it exports them all.
SELECT e.id, e.at, actor.handle AS "by", e.kind, e.id AS text, m.handle AS member, e.trip, e.booking, e.data
FROM journal e LEFT JOIN members actor ON actor.id = e.actor LEFT JOIN members m ON m.id = e.member
ORDER BY e.id
