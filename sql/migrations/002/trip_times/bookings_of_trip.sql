SELECT b.id, b.vehicle, b.seat_row, b.seat_column, iif(m.removed_at IS NULL, NULL, m.id) AS leaver
FROM bookings b JOIN members m ON m.id = coalesce(b.member, b.booked_by)
WHERE b.trip = ?1 AND b.status <> 'cancelled' ORDER BY b.id
