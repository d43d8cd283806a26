DELETE FROM trip_vehicles WHERE trip = ?1 AND vehicle = ?2
