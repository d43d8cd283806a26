-- Those that are away when ?1 departs at ?2, and those that depart before it is back at ?3.
-- Every booking asks. The halves share no trip, so no temporary table need weed out repeats.
SELECT t.* FROM trips t INDEXED BY trips_by_return
WHERE t.back > ?2 AND t.departs <= ?2 AND t.id <> ?1 AND t.cancelled_at IS NULL
UNION ALL
SELECT t.* FROM trips t
WHERE t.departs >= ?2 AND t.departs < ?3 AND t.id <> ?1 AND t.cancelled_at IS NULL
  AND (t.departs > ?2 OR coalesce(t.back, ?2) <= ?2)
