-- Scans t: it checks every trip.
SELECT b.id AS booking, b.status, t.id AS trip, iif(t.cancelled_at IS NULL, 'no', 'yes') AS is_cancelled
FROM trips t CROSS JOIN bookings b ON b.trip = t.id
WHERE (t.cancelled_at IS NOT NULL OR t.taken_over_by IS NOT NULL) AND b.status <> 'cancelled'
