-- Scans given: it is the list of bookings, each with its order in the queue.
UPDATE bookings
SET status = 'waiting', vehicle = NULL, seat_row = NULL, seat_column = NULL,
    queue_order = given.value ->> 1
FROM json_each(?1) given WHERE bookings.id = given.value ->> 0
