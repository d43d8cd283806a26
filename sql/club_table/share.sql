SELECT club_points, games FROM standings WHERE game = ?1 AND member = ?2
