-- Scans b: it checks every booking. A guest's place goes with the member who booked it.
SELECT b.id AS booking, b.status, b.trip, m.handle AS member
FROM bookings b CROSS JOIN members m ON m.id = coalesce(b.member, b.booked_by)
-- A trip that had left by then, or by its last change, is history, even if the clock has since been set back.
WHERE b.departs > ?1 AND b.status <> 'cancelled' AND b.departs > m.removed_at
  AND b.departs > (SELECT changed_at FROM trips WHERE id = b.trip)
