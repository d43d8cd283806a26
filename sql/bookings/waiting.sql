SELECT * FROM booking_details WHERE trip = ?1 AND status = 'waiting' ORDER BY queue_order
