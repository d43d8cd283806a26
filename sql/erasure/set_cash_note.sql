UPDATE cash_book SET note = ?2 WHERE id = ?1
