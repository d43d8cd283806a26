UPDATE standings SET club_points = club_points + ?4 WHERE game = ?1 AND score > ?2 AND score <= ?3
