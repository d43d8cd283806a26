-- Scans ended_logins: it has one row.
SELECT coalesce(max(count), 0) FROM ended_logins
