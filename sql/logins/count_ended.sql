-- Scans ended_logins: it has one row.
SELECT coalesce(sum(count), 0) FROM ended_logins
