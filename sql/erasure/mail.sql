DELETE FROM outbox WHERE member = ?1
