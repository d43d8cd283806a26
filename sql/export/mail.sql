-- Scans o: it exports them all.
SELECT o.id, o.at, m.handle AS member, o.kind, o.trip, o.status, o.address, o.attempts, o.sent_at, o.error
FROM outbox o LEFT JOIN members m ON m.id = o.member ORDER BY o.id
