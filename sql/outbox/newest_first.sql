-- Scans outbox: the newest come first, and the reader stops when it has enough.
SELECT * FROM outbox ORDER BY id DESC
