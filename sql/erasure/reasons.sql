-- Scans r: any reason may name them.
SELECT r.id, r.void_reason,
       ?1 IN (r.member, t.first_player, t.second_player) IS TRUE AS is_theirs
FROM results r LEFT JOIN tournaments t ON t.id = r.tournament WHERE r.void_reason IS NOT NULL
