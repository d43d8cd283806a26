SELECT * FROM outbox WHERE change = ?1 ORDER BY id DESC
