SELECT id, departs FROM trips WHERE departs > ?1 AND departs < ?2 ORDER BY departs, id
