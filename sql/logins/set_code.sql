INSERT OR REPLACE INTO reset_codes (member, code_hash, expires_at) VALUES (?1, ?2, ?3)
