-- Scans vehicles: it gives the keys of them all.
SELECT number, sort_key FROM vehicles
