SELECT count(*) FROM bookings WHERE trip = ?1 AND vehicle = ?2 AND status = 'booked'
