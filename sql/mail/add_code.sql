INSERT INTO mailed_codes (code_hash, member, address, expires_at) VALUES (?1, ?2, ?3, ?4)
