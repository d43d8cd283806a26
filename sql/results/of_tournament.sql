SELECT id, game, member, saved_game, tournament, status, score, moves, void_reason, voided_by, voided_at
FROM results WHERE tournament = ?1
