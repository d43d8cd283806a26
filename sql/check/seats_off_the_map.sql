-- Scans b: it checks every booking.
SELECT format('Booking %d is in row %d, column %d of %s, which has no such seat.',
              b.id, b.seat_row, b.seat_column, v.number)
FROM bookings b NOT INDEXED JOIN vehicles v ON v.id = b.vehicle
WHERE b.status = 'booked'
  AND NOT (b.seat_row BETWEEN 1 AND v.seat_rows AND b.seat_column BETWEEN 1 AND v.seat_columns)
