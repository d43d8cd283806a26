UPDATE bookings SET called_off = 0 WHERE id = ?1
