SELECT count(*) FROM bookings WHERE trip = ?1 AND +booked_by = ?2 AND status <> 'cancelled'
