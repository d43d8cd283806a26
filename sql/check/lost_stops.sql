-- Scans b, s: it checks every booking.
SELECT b.id AS booking, b.stop, b.trip
FROM bookings b NOT INDEXED CROSS JOIN trips t ON t.id = b.trip
WHERE b.stop IS NOT NULL AND (b.status <> 'cancelled' OR b.called_off)
  AND NOT EXISTS (SELECT 1 FROM json_each(t.stops) s WHERE s.value ->> 'name' = b.stop)
