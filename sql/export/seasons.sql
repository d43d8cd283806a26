-- Scans seasons: it exports them all.
SELECT name, since, until FROM seasons ORDER BY since, id
