DELETE FROM awaited_openings WHERE trip = ?1
