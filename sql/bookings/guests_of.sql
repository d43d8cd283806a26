SELECT id, guest FROM bookings
WHERE booked_by = ?1 AND member IS NOT booked_by AND departs = ?2 AND +trip = ?3
  AND guest IS NOT NULL AND status <> 'cancelled'
