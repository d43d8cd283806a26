DELETE FROM mailed_codes WHERE member = ?1 AND expires_at <= ?2
