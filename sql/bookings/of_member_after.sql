-- Those where the member rides, then those made for someone else.
SELECT * FROM booking_details
WHERE member = ?1 AND departs > ?2 AND (?3 OR status <> 'cancelled')
UNION ALL
SELECT * FROM booking_details
WHERE booked_by = ?1 AND member IS NOT booked_by AND departs > ?2 AND (?3 OR status <> 'cancelled')
ORDER BY departs, trip, id
