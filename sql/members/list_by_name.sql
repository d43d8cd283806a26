-- Scans members: it lists them all.
SELECT id, handle, name, admin, password_hash IS NOT NULL, joined_at, removed_at IS NOT NULL
FROM members WHERE removed_at IS NULL ORDER BY name_sort_key, sort_key
