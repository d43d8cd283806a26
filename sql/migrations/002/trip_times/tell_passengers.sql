INSERT INTO notices (change, member, event)
SELECT ?2, id, ?2 FROM members
WHERE removed_at IS NULL AND id IN (
    SELECT member FROM bookings WHERE trip = ?1 AND status <> 'cancelled'
    UNION SELECT booked_by FROM bookings WHERE trip = ?1 AND status <> 'cancelled')
