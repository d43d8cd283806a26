-- Scans given: it is the list of bookings.
UPDATE bookings SET status = 'cancelled', called_off = 1
WHERE id IN (SELECT value FROM json_each(?1) given)
