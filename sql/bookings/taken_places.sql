SELECT vehicle, seat_row, seat_column FROM bookings WHERE trip = ?1 AND status = 'booked'
