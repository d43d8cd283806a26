SELECT seat_row, seat_column FROM bookings WHERE trip = ?1 AND vehicle = ?2 AND status = 'booked'
