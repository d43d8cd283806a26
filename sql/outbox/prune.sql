-- Scans outbox: at most once a day.
DELETE FROM outbox WHERE at < ?1
