SELECT DISTINCT coalesce(member, booked_by) FROM bookings
WHERE trip = ?1 AND status = 'booked' AND booked_at < ?2
