SELECT * FROM journal_details WHERE id = ?1
