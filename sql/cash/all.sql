-- Scans e: it lists them all.
SELECT e.*, (SELECT r.id FROM cash_book r WHERE r.reverses = e.id) AS reversed_by
FROM cash_book e ORDER BY e.id
