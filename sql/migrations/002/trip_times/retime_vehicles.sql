UPDATE trip_vehicles SET departs = ?2 WHERE trip = ?1
