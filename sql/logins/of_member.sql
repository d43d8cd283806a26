SELECT expires_at FROM logins WHERE member = ?1 AND expires_at > ?2 ORDER BY expires_at
