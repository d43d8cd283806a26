-- Scans b, journal: it compares each ticked booking with the last ticks in its history.
SELECT b.id AS booking FROM bookings b
WHERE (coalesce(b.boarded, b.returned) IS NOT NULL
       OR b.id IN (SELECT booking FROM journal WHERE kind = 'booking_checked'))
  AND (b.boarded IS NOT (SELECT data ->> 'present' FROM journal j
                         WHERE booking = b.id AND kind = 'booking_checked' AND data ->> 'leg' = 'out'
                         ORDER BY id DESC LIMIT 1)
       OR b.returned IS NOT (SELECT data ->> 'present' FROM journal j
                             WHERE booking = b.id AND kind = 'booking_checked' AND data ->> 'leg' = 'home'
                             ORDER BY id DESC LIMIT 1))
