SELECT * FROM booking_details WHERE trip = ?1 AND vehicle = ?2 AND status = 'booked'
