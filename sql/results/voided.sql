SELECT id, game, member, saved_game, tournament, status, score, moves, void_reason, voided_by, voided_at
FROM results WHERE voided_at IS NOT NULL ORDER BY voided_at DESC, id DESC
