SELECT min(coalesce(min(queue_order), 0), 0) FROM bookings WHERE trip = ?1 AND status = 'waiting'
