SELECT count(*) FROM bookings WHERE trip = ?1 AND status = 'waiting' GROUP BY party ORDER BY 1 LIMIT 1
