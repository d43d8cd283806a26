-- The events of a member's bookings on a trip that have, or ever had, a stop. They only grow in number.
SELECT count(*) AS changes, max(j.at) AS at
FROM bookings b CROSS JOIN journal j ON j.booking = b.id
WHERE b.trip = ?1 AND (+b.member = ?2 OR +b.booked_by = ?2)
  AND (b.stop IS NOT NULL
       OR EXISTS (SELECT 1 FROM journal WHERE booking = b.id AND kind = 'booking_stop_changed'))
