SELECT coalesce(sum(amount), 0) FROM cash_book WHERE booking = ?1
