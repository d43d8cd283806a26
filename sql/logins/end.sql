SELECT expires_at FROM logins WHERE token_hash = ?1 AND expires_at > ?2
