DELETE FROM login_failures WHERE last_at < ?1
