SELECT * FROM journal_details WHERE id > ?1 ORDER BY id
