UPDATE games SET status = ?2, ranked = ?3, score = ?4, turn = ?5, changed_at = ?6, events = ?7
WHERE id = ?1 AND events = ?8
