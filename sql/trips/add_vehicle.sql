INSERT INTO trip_vehicles (trip, vehicle, departs, position)
SELECT id, ?2, departs, (SELECT coalesce(max(position), 0) + 1 FROM trip_vehicles WHERE trip = ?1)
FROM trips WHERE id = ?1
