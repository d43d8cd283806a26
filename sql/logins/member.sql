SELECT id, handle, name, admin, password_hash IS NOT NULL, joined_at, removed_at IS NOT NULL
FROM logins JOIN members ON id = member
WHERE token_hash = ?1 AND expires_at > ?2
