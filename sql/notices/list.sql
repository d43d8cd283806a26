SELECT event FROM notices WHERE member = ?1 ORDER BY id DESC
