UPDATE club_table SET points = points + ?4
WHERE member IN (SELECT member FROM standings WHERE game = ?1 AND score > ?2 AND score <= ?3)
