SELECT count(*) FROM games g CROSS JOIN matches m ON m.game = g.id
WHERE g.owner = ?1 AND g.status = 'open' AND m.stage = 'inviting'
