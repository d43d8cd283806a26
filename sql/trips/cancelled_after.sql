SELECT t.* FROM trips t INDEXED BY trips_cancelled
WHERE t.departs > ?1 AND t.cancelled_at IS NOT NULL ORDER BY t.departs, t.id
