SELECT t.* FROM trip_vehicles tv JOIN trips t ON t.id = tv.trip
WHERE tv.vehicle = ?1 AND tv.departs > ?2 AND tv.departs <= ?3 AND t.cancelled_at IS NULL
  AND coalesce(t.back, t.departs + ?4) > ?3
ORDER BY tv.departs DESC, tv.trip DESC
