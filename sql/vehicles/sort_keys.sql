-- Scans vehicles: it gives the keys of them all.
SELECT number AS text, sort_key FROM vehicles
