-- Each party stands where its first member does.
SELECT b.id, b.party
FROM bookings b
WHERE b.trip = ?1 AND b.status = 'waiting'
ORDER BY min(b.queue_order) OVER (PARTITION BY b.party), b.queue_order
