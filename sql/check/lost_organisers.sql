-- Scans t, o: it checks every trip.
SELECT t.id AS trip FROM trips t, json_each(iif(json_valid(t.organisers), t.organisers, '[]')) o
WHERE NOT EXISTS (SELECT 1 FROM members WHERE id = o.value)
