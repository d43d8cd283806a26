-- Scans members: it lists them all, or all whose keys hold some text.
SELECT id, handle, name, admin, password_hash IS NOT NULL AS has_password, joined_at,
       removed_at IS NOT NULL AS removed
FROM members WHERE removed_at IS NULL AND instr(sort_key || ' ' || name_sort_key, ?1)
ORDER BY sort_key, key
