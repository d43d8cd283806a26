SELECT * FROM journal_details WHERE booking = ?1 ORDER BY id
