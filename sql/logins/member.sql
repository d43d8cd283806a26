SELECT id, handle, name, admin, password_hash IS NOT NULL AS has_password, joined_at,
       removed_at IS NOT NULL AS removed
FROM logins JOIN members ON id = member
WHERE token_hash = ?1 AND expires_at > ?2
