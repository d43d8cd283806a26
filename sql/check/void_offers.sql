-- Scans o: it checks every offer.
SELECT v.number AS vehicle, o.trip FROM offers o CROSS JOIN vehicles v ON v.id = o.vehicle
WHERE v.kind <> 'car' OR v.removed_at IS NOT NULL
   OR EXISTS (SELECT 1 FROM trip_vehicles WHERE trip = o.trip AND vehicle = o.vehicle)
