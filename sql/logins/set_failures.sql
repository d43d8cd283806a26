INSERT OR REPLACE INTO login_failures (key, failures, last_at) VALUES (?1, ?2, ?3)
