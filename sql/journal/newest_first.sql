-- Scans j: the newest come first, and the reader stops when it has enough.
SELECT * FROM journal_details ORDER BY id DESC
