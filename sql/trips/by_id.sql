SELECT t.* FROM trips t WHERE t.id = ?1
