UPDATE notices SET seen = 1 WHERE member = ?1 AND dismissed = 0 AND seen = 0
