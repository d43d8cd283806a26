SELECT id FROM tournaments WHERE first_player = ?1
UNION ALL
SELECT id FROM tournaments WHERE second_player = ?1
ORDER BY 1 DESC
