SELECT DISTINCT change FROM notices WHERE member = ?1 AND dismissed = 0 AND seen = 0 ORDER BY change
