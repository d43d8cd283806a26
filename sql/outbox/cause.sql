SELECT actor, trip FROM journal WHERE id = ?1
