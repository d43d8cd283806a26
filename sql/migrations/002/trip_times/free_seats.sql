WITH RECURSIVE counting (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counting WHERE n < 100)
SELECT v.id AS vehicle, r.n AS seat_row, c.n AS seat_column
FROM trip_vehicles tv CROSS JOIN vehicles v ON v.id = tv.vehicle
CROSS JOIN counting r ON r.n <= v.seat_rows CROSS JOIN counting c ON c.n <= v.seat_columns
WHERE tv.trip = ?1 AND NOT EXISTS (
    SELECT 1 FROM bookings
    WHERE trip = ?1 AND vehicle = v.id AND seat_row = r.n AND seat_column = c.n AND status = 'booked')
ORDER BY tv.position, r.n, c.n
