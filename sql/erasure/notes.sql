-- Scans bookings: an erasure is rare, and rebuilds the whole file in any case.
UPDATE bookings SET note = NULL WHERE note IS NOT NULL AND ?1 IN (member, booked_by)
