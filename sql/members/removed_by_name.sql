SELECT id, handle, name, admin, password_hash IS NOT NULL AS has_password, joined_at,
       removed_at IS NOT NULL AS removed
FROM members WHERE name_sort_key = ?1 AND removed_at IS NOT NULL AND erased_at IS NULL ORDER BY sort_key
