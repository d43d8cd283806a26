SELECT data ->> 'reason' FROM journal
WHERE trip = ?1 AND booking IS NULL AND id < ?2 AND kind = 'trip_cancelled' ORDER BY id DESC LIMIT 1
