SELECT m.id, m.handle, m.name, m.admin, m.password_hash IS NOT NULL AS has_password, m.joined_at,
       m.removed_at IS NOT NULL AS removed
FROM guardians g CROSS JOIN members m ON m.id = g.dependant
WHERE g.guardian = ?1 AND m.removed_at IS NULL ORDER BY m.name_sort_key, m.sort_key
