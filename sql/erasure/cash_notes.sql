UPDATE cash_book SET note = NULL WHERE member = ?1 AND note IS NOT NULL
