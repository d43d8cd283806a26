-- Scans b: it checks every booking. A guest's place goes with the member who booked it.
SELECT format('Booking %d is still %s on trip %d, though %s was removed.', b.id, b.status, b.trip, m.handle)
FROM bookings b CROSS JOIN members m ON m.id = coalesce(b.member, b.booked_by)
WHERE b.departs > ?1 AND b.status <> 'cancelled' AND m.removed_at IS NOT NULL
