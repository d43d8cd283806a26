-- A member's own place comes first, and a seat before a place in line.
SELECT stop FROM bookings
WHERE trip = ?1 AND (+member = ?2 OR +booked_by = ?2) AND (status <> 'cancelled' OR called_off)
ORDER BY member IS NOT ?2, vehicle IS NULL, id LIMIT 1
