-- Scans e: it exports them all.
SELECT e.booking, e.at, m.handle AS "by", e.action, e.detail
FROM booking_events e LEFT JOIN members m ON m.id = e.actor ORDER BY e.booking, e.number
