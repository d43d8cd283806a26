-- Scans seasons: a club has few.
SELECT name, since, until FROM seasons ORDER BY since DESC, until, id
