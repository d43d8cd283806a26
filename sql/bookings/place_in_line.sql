SELECT count(*) FROM bookings WHERE trip = ?1 AND status = 'waiting' AND queue_order <= ?2
