SELECT body FROM replies WHERE id = ?1
