SELECT d.*, g.seed, g.setup, g.events, b.text AS board
FROM game_details d JOIN games g ON g.id = d.id LEFT JOIN game_boards b ON b.id = g.board
WHERE d.id = ?1
