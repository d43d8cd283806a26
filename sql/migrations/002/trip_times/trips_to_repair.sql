-- One with a waiting list may have free seats, if keeping its clock time put it ahead again.
SELECT id FROM trips t
WHERE departs > ?1 AND cancelled_at IS NULL AND taken_over_by IS NULL AND (
    EXISTS (SELECT 1 FROM trip_vehicles tv JOIN vehicles v ON v.id = tv.vehicle
            WHERE tv.trip = t.id AND v.removed_at IS NOT NULL)
    OR EXISTS (SELECT 1 FROM bookings b JOIN members m ON m.id = coalesce(b.member, b.booked_by)
               WHERE b.trip = t.id AND b.status <> 'cancelled'
                 AND (m.removed_at IS NOT NULL OR b.status = 'waiting')))
