-- Scans g, p: a guest is known only from a game's setup.
-- The guests in the member's own games, and those in any game who are called ?2.
SELECT g.id AS game, p.key AS place, p.value = ?2 AS is_namesake
FROM games g, json_each(iif(json_valid(g.setup), g.setup, '{}'), '$.players') p
WHERE g.game = 'goose' AND p.key > 0 AND p.value <> 'House' AND (g.owner = ?1 OR p.value = ?2)
  AND NOT EXISTS (SELECT 1 FROM game_players WHERE game = g.id AND place = p.key)
