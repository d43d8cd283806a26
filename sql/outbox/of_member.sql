SELECT * FROM outbox WHERE member = ?1 ORDER BY id DESC
