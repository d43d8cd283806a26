UPDATE bookings SET boarded = ?2, returned = ?3 WHERE id = ?1
