SELECT b.id, coalesce(b.guest, m.name),
       iif(v.id IS NULL, 'a place on the waiting list',
           format('seat %d%s on %s', b.seat_row, char(64 + b.seat_column), v.number)),
       b.vehicle, iif(m.removed_at IS NULL, NULL, m.name)
FROM bookings b JOIN members m ON m.id = coalesce(b.member, b.booked_by)
LEFT JOIN vehicles v ON v.id = b.vehicle
WHERE b.trip = ?1 AND b.status <> 'cancelled' ORDER BY b.id
