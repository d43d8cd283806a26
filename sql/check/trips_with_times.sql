-- Scans trips: it checks every trip.
SELECT id FROM trips
WHERE coalesce(stops, back, opens, closes, guests_from, free_until, member_fare, guest_fare, child_fare)
      IS NOT NULL
