SELECT DISTINCT change FROM notices WHERE member = ?1 ORDER BY change DESC
