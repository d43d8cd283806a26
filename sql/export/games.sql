-- Scans g: it exports them all.
SELECT g.id, g.game, m.handle AS owner, g.status, g.ranked, g.score, g.turn, g.started_at, g.changed_at,
       g.seed, g.setup, g.events
FROM games g LEFT JOIN members m ON m.id = g.owner ORDER BY g.id
