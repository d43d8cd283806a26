-- Scans outbox: a restore reads everything anyway.
UPDATE outbox SET status = 'stale' WHERE status IN ('waiting', 'failed')
