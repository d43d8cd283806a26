-- Scans b: it checks every booking.
SELECT b.id AS booking, v.number AS vehicle, b.trip
FROM bookings b JOIN vehicles v ON v.id = b.vehicle
WHERE b.status = 'booked'
  AND NOT EXISTS (SELECT 1 FROM trip_vehicles WHERE trip = b.trip AND vehicle = b.vehicle)
