SELECT EXISTS (SELECT 1 FROM reset_codes WHERE member = ?1 AND expires_at > ?2)
