SELECT r.member, r.status, r.score, r.moves FROM games g CROSS JOIN results r ON r.saved_game = g.id
WHERE g.game = ?1 AND g.day = ?2 AND r.voided_at IS NULL
