SELECT t.* FROM trip_vehicles tv JOIN trips t ON t.id = tv.trip
WHERE tv.vehicle = ?1 AND tv.departs > ?2 ORDER BY tv.departs, tv.trip
