UPDATE bookings SET waived = ?2, forfeited = ?3 WHERE id = ?1
