-- Scans given: it is the list of bookings, each with its vehicle, row and column.
UPDATE bookings
SET status = 'booked', vehicle = given.value ->> 1, seat_row = given.value ->> 2,
    seat_column = given.value ->> 3
FROM json_each(?1) given WHERE bookings.id = given.value ->> 0
