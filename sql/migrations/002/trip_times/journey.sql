SELECT departs, origin, destination FROM trips WHERE id = ?1
