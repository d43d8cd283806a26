UPDATE notices SET seen = max(seen, NOT ?3), dismissed = NOT ?3 WHERE member = ?1 AND event = ?2
