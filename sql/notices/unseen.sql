SELECT event FROM notices WHERE member = ?1 AND seen = 0 ORDER BY id
