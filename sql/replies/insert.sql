INSERT OR REPLACE INTO replies (key_hash, request_hash, at, body) VALUES (?1, ?2, ?3, ?4)
