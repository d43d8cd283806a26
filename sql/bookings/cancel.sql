-- Scans given: it is the list of bookings.
UPDATE bookings SET status = 'cancelled' WHERE id IN (SELECT value FROM json_each(?1) given)
