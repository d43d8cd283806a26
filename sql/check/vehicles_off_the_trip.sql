-- Scans b: it checks every booking.
SELECT format('Booking %d is in %s, which is not on its trip %d.', b.id, v.number, b.trip)
FROM bookings b JOIN vehicles v ON v.id = b.vehicle
WHERE b.status = 'booked'
  AND NOT EXISTS (SELECT 1 FROM trip_vehicles WHERE trip = b.trip AND vehicle = b.vehicle)
