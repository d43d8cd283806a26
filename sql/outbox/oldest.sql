-- Scans outbox: only as far as its first row.
SELECT at FROM outbox ORDER BY id LIMIT 1
