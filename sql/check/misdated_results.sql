-- Scans r: it checks every result.
SELECT format('The result of %s is not dated like it.',
              iif(r.saved_game IS NULL, 'tournament ' || r.tournament, 'game ' || r.saved_game))
FROM results r LEFT JOIN games g ON g.id = r.saved_game LEFT JOIN tournaments t ON t.id = r.tournament
WHERE r.at <> coalesce(g.started_at, t.played_at)
