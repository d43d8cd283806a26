-- Scans outbox_waiting: it holds only what waits.
SELECT * FROM outbox INDEXED BY outbox_waiting WHERE status = 'waiting' AND due <= ?1
