-- Scans g: it replays every game.
SELECT g.id, g.game, g.owner, '', g.status, g.ranked, g.score, g.turn, g.started_at,
       g.changed_at, NULL, g.seed, g.setup, g.events
FROM games g ORDER BY g.id
