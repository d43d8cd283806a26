-- A few at a time, so that no request pays for a whole day.
DELETE FROM replies WHERE id IN (SELECT id FROM replies WHERE at < ?1 ORDER BY at LIMIT 20)
