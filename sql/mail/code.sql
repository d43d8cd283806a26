SELECT member, address FROM mailed_codes WHERE code_hash = ?1 AND expires_at > ?2
