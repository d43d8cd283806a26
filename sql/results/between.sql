SELECT member, status, score, moves FROM results
WHERE game = ?1 AND at >= ?2 AND at < ?3 AND voided_at IS NULL
