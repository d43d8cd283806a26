SELECT token_hash, expires_at, program, system FROM logins
WHERE member = ?1 AND expires_at > ?2 ORDER BY expires_at DESC, token_hash
