-- Scans boards: it gives the keys of them all.
SELECT name AS text, sort_key FROM boards
