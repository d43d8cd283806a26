-- Scans outbox_waiting: it holds only what waits, in the order of sending.
SELECT * FROM outbox INDEXED BY outbox_waiting WHERE status = 'waiting' AND due <= ?1 ORDER BY rank, id LIMIT 1
