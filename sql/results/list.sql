-- Scans r: it lists them, newest first, and stops when the reader has enough.
SELECT * FROM result_details WHERE at >= ?1 AND at < ?2 ORDER BY id DESC
