DELETE FROM notices WHERE member = ?1 AND event = ?2
