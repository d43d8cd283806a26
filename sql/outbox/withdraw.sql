UPDATE outbox SET status = 'stale' WHERE member = ?1 AND kind IN ('password', 'address') AND status IN ('waiting', 'failed')
