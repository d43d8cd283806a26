UPDATE trip_vehicles SET vehicle = ?3 WHERE trip = ?1 AND vehicle = ?2
