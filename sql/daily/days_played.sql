SELECT g.day FROM games g CROSS JOIN results r ON r.saved_game = g.id
WHERE g.owner = ?1 AND g.game = ?2 AND g.day <= ?3 AND r.voided_at IS NULL ORDER BY g.day DESC
