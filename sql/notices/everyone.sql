-- Scans members: the whole club is told.
SELECT id FROM members WHERE removed_at IS NULL AND id <> ?1
