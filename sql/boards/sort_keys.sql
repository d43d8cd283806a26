-- Scans boards: it gives the keys of them all.
SELECT name, sort_key FROM boards
