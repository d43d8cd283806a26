SELECT * FROM outbox WHERE id = ?1 AND key = ?2
