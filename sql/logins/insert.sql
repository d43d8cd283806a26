INSERT INTO logins (token_hash, member, expires_at, program, system) VALUES (?1, ?2, ?3, ?4, ?5)
