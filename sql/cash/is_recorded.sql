-- Scans cash_book: it stops at the first row.
SELECT EXISTS (SELECT 1 FROM cash_book) OR EXISTS (SELECT 1 FROM bookings WHERE payer > 0)
