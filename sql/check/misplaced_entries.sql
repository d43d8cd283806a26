-- Scans e: it compares each with the booking or the entry that it is about.
SELECT e.id AS entry
FROM cash_book e LEFT JOIN bookings b ON b.id = e.booking LEFT JOIN cash_book r ON r.id = e.reverses
WHERE (e.booking IS NOT NULL AND (e.member, e.trip, abs(e.amount)) IS NOT (b.payer, b.trip, b.fare))
   OR (e.reverses IS NOT NULL
       AND (e.member, e.trip, e.booking, -e.amount) IS NOT (r.member, r.trip, r.booking, r.amount))
