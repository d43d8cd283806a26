SELECT min(departs) FROM trips INDEXED BY trips_by_return WHERE back > ?1
