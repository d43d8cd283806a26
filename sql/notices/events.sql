SELECT event FROM notices WHERE change = ?1 AND member = ?2 ORDER BY event
