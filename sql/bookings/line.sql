SELECT queue_order FROM bookings WHERE trip = ?1 AND status = 'waiting' ORDER BY queue_order
