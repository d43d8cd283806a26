SELECT * FROM outbox WHERE member = ?1 AND kind = ?2 AND at > ?3 ORDER BY id
