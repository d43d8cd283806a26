-- Scans b: it compares each booking with the last ticks in its history.
SELECT b.id AS booking FROM bookings b
WHERE b.boarded IS NOT (SELECT data ->> 'present' FROM journal
                        WHERE booking = b.id AND kind = 'booking_checked' AND data ->> 'leg' = 'out'
                        ORDER BY id DESC LIMIT 1)
   OR b.returned IS NOT (SELECT data ->> 'present' FROM journal
                         WHERE booking = b.id AND kind = 'booking_checked' AND data ->> 'leg' = 'home'
                         ORDER BY id DESC LIMIT 1)
