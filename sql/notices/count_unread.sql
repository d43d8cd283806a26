SELECT count(DISTINCT change) FROM notices WHERE member = ?1 AND dismissed = 0
