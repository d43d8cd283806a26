UPDATE games SET status = 'resigned', score = NULL, changed_at = ?2, events = events || 'resign' || char(10)
WHERE owner = ?1 AND status = 'open' AND board IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM matches WHERE game = games.id)
RETURNING id
