-- Scans bookings: it checks every booking.
SELECT seat_row || char(64 + seat_column) AS seat,
       (SELECT number FROM vehicles v WHERE v.id = vehicle) AS vehicle_number,
       trip, count(*) AS passengers, group_concat(id, ', ') AS bookings
FROM bookings WHERE status = 'booked'
GROUP BY trip, vehicle, seat_row, seat_column HAVING count(*) > 1
