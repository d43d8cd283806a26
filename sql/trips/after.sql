SELECT t.* FROM trips t WHERE t.departs > ?1 ORDER BY t.departs, t.id
