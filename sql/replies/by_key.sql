SELECT id, request_hash FROM replies WHERE key_hash = ?1 AND at >= ?2
