SELECT * FROM booking_details WHERE trip = ?1 AND called_off ORDER BY queue_order
