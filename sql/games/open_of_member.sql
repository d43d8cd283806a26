SELECT g.id, g.game, g.owner, m.handle AS owner_handle, g.status, g.ranked, g.score, g.turn, g.started_at,
       g.changed_at, r.void_reason, r.status AS result_status, r.score AS result_score, r.moves AS result_moves
FROM games g JOIN members m ON m.id = g.owner LEFT JOIN results r ON r.saved_game = g.id
WHERE g.owner = ?1 AND g.status = 'open' ORDER BY g.changed_at DESC, g.id DESC
