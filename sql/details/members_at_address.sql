SELECT m.id, m.handle, m.name, m.admin, m.password_hash IS NOT NULL AS has_password, m.joined_at,
       m.removed_at IS NOT NULL AS removed
FROM member_details d CROSS JOIN members m ON m.id = d.member
WHERE d.email_key = ?1 AND m.removed_at IS NULL
