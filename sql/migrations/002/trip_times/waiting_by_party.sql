-- Each party stands where its first member does.
SELECT b.id, b.party, coalesce(m.name, b.guest, '')
FROM bookings b LEFT JOIN members m ON m.id = b.member
WHERE b.trip = ?1 AND b.status = 'waiting'
ORDER BY min(b.queue_order) OVER (PARTITION BY b.party), b.queue_order
