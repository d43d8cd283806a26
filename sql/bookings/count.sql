SELECT (SELECT count(*) FROM bookings WHERE trip = ?1 AND status = 'booked') AS booked,
       (SELECT count(*) FROM bookings WHERE trip = ?1 AND status = 'waiting') AS waiting
