UPDATE bookings SET note = ?2 WHERE id = ?1
