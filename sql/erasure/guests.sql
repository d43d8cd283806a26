UPDATE bookings SET guest = ?2 WHERE booked_by = ?1 AND member IS NOT booked_by AND guest IS NOT NULL
