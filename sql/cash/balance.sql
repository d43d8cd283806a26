SELECT balance FROM cash_book WHERE member = ?1 ORDER BY id DESC LIMIT 1
