UPDATE bookings SET stop = ?2, note = ?3 WHERE id = ?1
