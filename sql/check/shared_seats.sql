-- Scans bookings: it checks every booking.
SELECT format('Seat %d%s of %s on trip %d has %d passengers: bookings %s.',
              seat_row, char(64 + seat_column), (SELECT number FROM vehicles v WHERE v.id = vehicle),
              trip, count(*), group_concat(id, ', '))
FROM bookings WHERE status = 'booked'
GROUP BY trip, vehicle, seat_row, seat_column HAVING count(*) > 1
