-- The actor's index leaves out new bookings, which the last two parts find.
SELECT id FROM journal WHERE actor = ?1 AND kind <> 'booking_made' AND kind <> 'booking_queued'
UNION SELECT id FROM journal WHERE member = ?1
UNION SELECT j.id FROM bookings b CROSS JOIN journal j ON j.booking = b.id WHERE b.member = ?1
UNION SELECT j.id FROM bookings b CROSS JOIN journal j ON j.booking = b.id
      WHERE b.booked_by = ?1 AND b.member IS NOT b.booked_by
ORDER BY 1 DESC
