SELECT v.number
FROM vehicles v
WHERE v.owner = ?1 AND v.kind = 'car' AND v.removed_at IS NULL
    AND NOT EXISTS (SELECT 1 FROM offers o WHERE o.trip = ?2 AND o.vehicle = v.id)
    AND NOT EXISTS (SELECT 1 FROM trip_vehicles t WHERE t.trip = ?2 AND t.vehicle = v.id)
ORDER BY v.id
LIMIT 10
