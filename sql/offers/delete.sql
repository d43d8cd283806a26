DELETE FROM offers WHERE trip = ?1 AND vehicle = ?2
