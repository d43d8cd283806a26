-- Scans tournaments: it checks every one.
SELECT id FROM tournaments ORDER BY id
