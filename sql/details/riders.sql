SELECT member FROM bookings WHERE trip = ?1 AND member IS NOT NULL AND (status <> 'cancelled' OR called_off)
