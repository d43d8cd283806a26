-- Scans members: it stops at the first row.
SELECT 'The club has members, but no admin.'
WHERE EXISTS (SELECT 1 FROM members) AND NOT EXISTS (SELECT 1 FROM members WHERE admin)
