SELECT at, text FROM notices WHERE member = ?1 ORDER BY id DESC
