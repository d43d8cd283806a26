-- Scans boards: it lists them all.
SELECT id, name, importer, file FROM boards ORDER BY sort_key, key
