-- Scans results: it adds them all up.
SELECT game, member, status, score, moves FROM results WHERE voided_at IS NULL
