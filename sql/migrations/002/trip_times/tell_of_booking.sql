INSERT INTO notices (change, member, event)
SELECT ?2, m.id, ?2 FROM bookings b CROSS JOIN members m ON m.id IN (b.member, b.booked_by)
WHERE b.id = ?1 AND m.removed_at IS NULL
