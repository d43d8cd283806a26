SELECT t.* FROM trip_vehicles tv JOIN trips t ON t.id = tv.trip
WHERE tv.vehicle = ?1 ORDER BY tv.departs DESC, tv.trip DESC
