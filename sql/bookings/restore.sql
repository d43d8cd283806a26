UPDATE bookings SET status = iif(vehicle IS NULL, 'waiting', 'booked'), called_off = 0
WHERE trip = ?1 AND called_off
