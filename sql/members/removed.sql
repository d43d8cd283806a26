-- Scans members_removed: it holds the removed alone.
SELECT id, handle, name, admin, password_hash IS NOT NULL AS has_password, joined_at,
       removed_at IS NOT NULL AS removed
FROM members WHERE removed_at IS NOT NULL AND erased_at IS NULL ORDER BY name_sort_key, sort_key
