-- Scans given: it is the list of bookings.
UPDATE bookings SET trip = ?2, departs = ?3, queue_order = id
WHERE id IN (SELECT value FROM json_each(?1) given)
