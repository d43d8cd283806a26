UPDATE standings
SET club_points = 1 + (SELECT count(*) FROM standings WHERE game = ?1 AND score < ?3)
                    + (SELECT count(*) FROM standings WHERE game = ?1 AND score IS NULL AND ?3 IS NOT NULL)
WHERE game = ?1 AND member = ?2
