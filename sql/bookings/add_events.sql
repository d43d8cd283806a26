-- Scans given: it is the list of bookings, each with its detail.
INSERT INTO booking_events (booking, number, at, actor, action, detail)
SELECT given.value ->> 0,
       (SELECT count(*) + 1 FROM booking_events WHERE booking = given.value ->> 0),
       ?2, ?3, ?4, given.value ->> 1
FROM json_each(?1) given
