-- Scans o: it holds only the trips whose booking is still to open.
SELECT o.trip, o.announced_by FROM awaited_openings o CROSS JOIN trips t ON t.id = o.trip
WHERE coalesce(t.opens, 0) <= ?1
