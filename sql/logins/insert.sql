INSERT INTO logins (token_hash, member, expires_at) VALUES (?1, ?2, ?3)
