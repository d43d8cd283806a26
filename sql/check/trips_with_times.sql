-- Scans trips: it checks every trip.
SELECT id FROM trips WHERE coalesce(stops, back, opens, closes, guests_from) IS NOT NULL
