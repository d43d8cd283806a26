-- Scans b: it checks every booking.
SELECT b.id AS booking, b.seat_row, b.seat_column, v.number AS vehicle
FROM bookings b NOT INDEXED JOIN vehicles v ON v.id = b.vehicle
WHERE b.status = 'booked'
  AND NOT (b.seat_row BETWEEN 1 AND v.seat_rows
           AND b.seat_column BETWEEN 1
               AND coalesce(length(replace(v.floor ->> (b.seat_row - 1), '_', '')), v.seat_columns))
