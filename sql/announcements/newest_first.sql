-- Scans announcements: the newest come first, and the reader stops when it has enough.
SELECT * FROM announcements ORDER BY id DESC
