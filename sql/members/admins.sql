-- Scans members_admins: it holds the admins alone.
SELECT id FROM members WHERE admin ORDER BY id
