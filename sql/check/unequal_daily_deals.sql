-- Scans games_by_day: it checks every daily deal.
SELECT game, day FROM games WHERE day IS NOT NULL GROUP BY game, day HAVING min(seed) <> max(seed)
