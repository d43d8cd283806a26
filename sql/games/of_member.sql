SELECT * FROM game_details WHERE owner = ?1
UNION ALL
SELECT d.* FROM match_seats s CROSS JOIN game_details d ON d.id = s.game WHERE s.member = ?1 AND s.seat > 0
ORDER BY id DESC
