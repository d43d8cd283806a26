SELECT * FROM outbox WHERE trip = ?1 ORDER BY id DESC
