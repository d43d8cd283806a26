UPDATE games SET status = 'resigned', score = NULL, changed_at = ?2, events = events || 'resign' || char(10)
WHERE owner = ?1 AND status = 'open' AND board IS NOT NULL RETURNING id
