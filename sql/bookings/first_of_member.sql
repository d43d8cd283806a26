SELECT id FROM bookings
WHERE member = ?1 AND departs = ?2 AND trip = ?3 AND status <> 'cancelled' ORDER BY id LIMIT 1
