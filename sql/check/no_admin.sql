-- Scans members: it stops at the first row.
SELECT 1
WHERE EXISTS (SELECT 1 FROM members) AND NOT EXISTS (SELECT 1 FROM members WHERE admin)
