SELECT id, departs FROM trips NOT INDEXED WHERE id > ?1 AND departs < ?2 ORDER BY id LIMIT 1
