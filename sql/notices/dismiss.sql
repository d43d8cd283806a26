UPDATE notices SET seen = 1, dismissed = 1
WHERE member = ?1 AND dismissed = 0 AND change BETWEEN ?2 AND ?3
