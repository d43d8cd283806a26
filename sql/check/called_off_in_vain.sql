-- Scans b: it checks every booking.
SELECT b.id AS booking, b.trip FROM bookings b NOT INDEXED CROSS JOIN trips t ON t.id = b.trip
WHERE b.called_off AND t.cancelled_at IS NULL
