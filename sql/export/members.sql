-- Scans members: it exports them all.
SELECT handle AS id, name, admin, joined_at, removed_at FROM members ORDER BY members.id
