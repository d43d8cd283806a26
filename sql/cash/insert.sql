INSERT INTO cash_book (at, entered_by, member, kind, amount, balance, trip, booking, reverses, note)
VALUES (?1, ?2, ?3, ?4, ?5,
        ?5 + coalesce((SELECT balance FROM cash_book WHERE member = ?3 ORDER BY id DESC LIMIT 1), 0),
        ?6, ?7, ?8, ?9)
