SELECT * FROM booking_details
WHERE trip = ?1 AND vehicle = ?2 AND seat_row = ?3 AND seat_column = ?4 AND status = 'booked'
