SELECT * FROM game_details WHERE owner = ?1 AND status = 'open'
UNION ALL
SELECT d.* FROM match_seats s CROSS JOIN game_details d ON d.id = s.game
WHERE s.member = ?1 AND s.status = 'open' AND s.seat > 0
ORDER BY changed_at DESC, id DESC
