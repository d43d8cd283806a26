DELETE FROM notices WHERE member = ?1
