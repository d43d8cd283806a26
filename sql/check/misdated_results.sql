-- Scans r: it checks every result.
SELECT iif(r.saved_game IS NULL, 'no', 'yes') AS is_game, coalesce(r.saved_game, r.tournament) AS id
FROM results r LEFT JOIN games g ON g.id = r.saved_game LEFT JOIN tournaments t ON t.id = r.tournament
WHERE r.at <> coalesce(g.started_at, t.played_at)
