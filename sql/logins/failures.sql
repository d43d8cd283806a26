SELECT failures, last_at FROM login_failures WHERE key = ?1
