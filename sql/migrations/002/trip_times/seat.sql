UPDATE bookings SET status = 'booked', vehicle = ?2, seat_row = ?3, seat_column = ?4 WHERE id = ?1
