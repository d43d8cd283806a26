SELECT member, status, score, moves FROM results
WHERE game = ?1 AND member = ?2 AND voided_at IS NULL
