SELECT DISTINCT m.id
FROM bookings b LEFT JOIN guardians g ON g.dependant = b.member
CROSS JOIN members m ON m.id IN (b.member, b.booked_by, g.guardian)
WHERE b.trip = ?1 AND (b.status <> 'cancelled' OR b.called_off) AND m.removed_at IS NULL AND m.id IS NOT ?2
