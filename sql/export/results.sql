-- Scans r: it exports them all.
SELECT r.game, coalesce(r.saved_game, r.tournament) AS id, m.handle AS member, r.at, r.status, r.score,
       r.moves, r.void_reason, v.handle AS voided_by, r.voided_at
FROM results r LEFT JOIN members m ON m.id = r.member LEFT JOIN members v ON v.id = r.voided_by
ORDER BY r.id
