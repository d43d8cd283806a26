DELETE FROM logins WHERE member = ?1 AND expires_at <= ?2
