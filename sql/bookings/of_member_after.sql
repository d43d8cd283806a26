-- Those where the member rides, then those made for someone else, then their dependants'.
SELECT * FROM booking_details
WHERE member = ?1 AND departs > ?2 AND (?3 OR status <> 'cancelled')
UNION ALL
SELECT * FROM booking_details
WHERE booked_by = ?1 AND member IS NOT booked_by AND departs > ?2 AND (?3 OR status <> 'cancelled')
UNION ALL
SELECT * FROM booking_details
WHERE member IN (SELECT dependant FROM guardians WHERE guardian = ?1) AND booked_by <> ?1
  AND departs > ?2 AND (?3 OR status <> 'cancelled')
ORDER BY departs, trip, id
