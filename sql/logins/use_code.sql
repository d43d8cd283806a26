DELETE FROM reset_codes WHERE member = ?1 AND code_hash = ?2 AND expires_at > ?3
