DELETE FROM offers WHERE trip = ?1
