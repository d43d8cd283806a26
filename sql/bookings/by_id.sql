SELECT * FROM booking_details WHERE id = ?1
