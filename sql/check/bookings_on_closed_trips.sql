-- Scans t: it checks every trip.
SELECT format('Booking %d is still %s on trip %d, which was %s.', b.id, b.status, t.id,
              iif(t.cancelled_at IS NULL, 'taken over by another', 'cancelled'))
FROM trips t CROSS JOIN bookings b ON b.trip = t.id
WHERE (t.cancelled_at IS NOT NULL OR t.taken_over_by IS NOT NULL) AND b.status <> 'cancelled'
