SELECT EXISTS (SELECT 1 FROM mailed_codes WHERE member = ?1 AND address IS NOT NULL AND expires_at > ?2)
