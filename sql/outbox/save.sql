UPDATE outbox SET status = ?2, address = ?3, attempts = ?4, due = ?5, sent_at = ?6, error = ?7 WHERE id = ?1
