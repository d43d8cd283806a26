SELECT EXISTS (SELECT 1 FROM notices WHERE change = ?1 AND member = ?2 AND seen)
