-- Scans g: it replays every game.
SELECT g.id, g.game, g.owner, '', g.status, g.ranked, g.score, g.turn, g.started_at,
       g.changed_at, NULL, NULL, NULL, NULL, g.seed, g.setup, g.events, b.text
FROM games g LEFT JOIN game_boards b ON b.id = g.board ORDER BY g.id
