-- Scans b: it checks every booking.
SELECT b.id AS booking
FROM bookings b NOT INDEXED
WHERE NOT EXISTS (SELECT 1 FROM journal WHERE booking = b.id)
