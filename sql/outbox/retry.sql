-- Scans outbox: someone asks for it by hand.
UPDATE outbox SET status = 'waiting', due = ?1 WHERE status = 'waiting' OR status = 'failed' AND at > ?2
