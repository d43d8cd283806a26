-- Scans b: only a restore asks. A calendar's SEQUENCE adds some of these events to a revision.
SELECT coalesce(max(revision), 0)
       + (SELECT count(*) FROM bookings b NOT INDEXED CROSS JOIN journal j ON j.booking = b.id
          WHERE b.stop IS NOT NULL
             OR EXISTS (SELECT 1 FROM journal WHERE booking = b.id AND kind = 'booking_stop_changed'))
FROM trips
