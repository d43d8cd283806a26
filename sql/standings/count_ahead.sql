SELECT CASE WHEN ?2 IS NULL THEN (SELECT count(*) FROM standings WHERE game = ?1 AND score IS NOT NULL)
            ELSE (SELECT count(*) FROM standings WHERE game = ?1 AND score > ?2) END
