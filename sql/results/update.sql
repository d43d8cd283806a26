UPDATE results SET status = ?2, score = ?3, moves = ?4 WHERE id = ?1
