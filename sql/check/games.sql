-- Scans g: it replays every game.
SELECT g.id, g.game, g.owner, '' AS owner_handle, g.status, g.ranked, g.score, g.turn, g.started_at,
       g.changed_at, NULL AS void_reason, NULL AS result_status, g.day,
       EXISTS (SELECT 1 FROM matches WHERE game = g.id) AS is_a_match, g.seed, g.setup, g.events, b.text AS board
FROM games g LEFT JOIN game_boards b ON b.id = g.board ORDER BY g.id
