-- Scans b: it checks every booking.
SELECT b.id AS booking
FROM bookings b NOT INDEXED
WHERE NOT EXISTS (SELECT 1 FROM booking_events WHERE booking = b.id)
