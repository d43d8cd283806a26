-- Scans g: it exports them all.
SELECT g.id, g.game, m.handle AS owner, g.status, g.ranked, g.score, g.turn, g.started_at, g.changed_at,
       g.seed,
       iif(b.id IS NOT NULL AND json_valid(g.setup), json_set(g.setup, '$.board.text', b.text), g.setup) AS setup,
       g.events, g.day AS daily
FROM games g LEFT JOIN members m ON m.id = g.owner LEFT JOIN game_boards b ON b.id = g.board
ORDER BY g.id
