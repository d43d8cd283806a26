UPDATE bookings SET departs = ?2 WHERE trip = ?1
