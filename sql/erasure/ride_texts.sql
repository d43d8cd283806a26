-- Scans trips, bookings, cash_book, announcements, journal: any of these texts may name anyone.
SELECT 'about' AS kind, id, about AS text FROM trips WHERE about IS NOT NULL
UNION ALL SELECT 'reason', id, cancel_reason FROM trips WHERE cancel_reason IS NOT NULL
UNION ALL SELECT 'note', id, note FROM bookings WHERE note IS NOT NULL
UNION ALL SELECT 'cash', id, note FROM cash_book WHERE note IS NOT NULL
UNION ALL SELECT 'announcement', id, text FROM announcements WHERE text IS NOT NULL
UNION ALL SELECT 'event', id, data ->> 'reason' FROM journal
          WHERE kind = 'trip_cancelled' AND data ->> 'reason' IS NOT NULL
