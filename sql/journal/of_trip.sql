-- Its own events, those of its bookings, and those of the bookings that passed to another trip.
SELECT id FROM journal WHERE trip = ?1 AND booking IS NULL
UNION SELECT j.id FROM bookings b CROSS JOIN journal j ON j.booking = b.id
      WHERE b.trip = ?1 AND +j.trip = ?1
UNION SELECT j.id FROM journal gone CROSS JOIN journal j ON j.booking = gone.booking
      WHERE gone.kind = 'booking_transferred' AND gone.data ->> 'from' = ?1
        AND (+j.trip = ?1 OR j.id = gone.id)
ORDER BY 1 DESC
