-- Scans b: it checks every booking.
SELECT format('Booking %d has no history.', b.id) FROM bookings b NOT INDEXED
WHERE NOT EXISTS (SELECT 1 FROM booking_events WHERE booking = b.id)
