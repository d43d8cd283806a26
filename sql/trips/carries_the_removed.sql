SELECT EXISTS (SELECT 1 FROM trip_vehicles tv CROSS JOIN vehicles v ON v.id = tv.vehicle
               WHERE tv.trip = ?1 AND v.removed_at IS NOT NULL)
    OR EXISTS (SELECT 1 FROM bookings b CROSS JOIN members m ON m.id = coalesce(b.member, b.booked_by)
               WHERE b.trip = ?1 AND b.status <> 'cancelled' AND m.removed_at IS NOT NULL)
