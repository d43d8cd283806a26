-- Scans outbox_waiting: it holds only what waits.
SELECT count(*) FROM outbox INDEXED BY outbox_waiting WHERE status = 'waiting'
