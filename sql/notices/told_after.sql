SELECT DISTINCT +member FROM notices WHERE change > ?1
