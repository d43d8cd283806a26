-- Scans trips: a currency is changed once or never.
SELECT id FROM trips WHERE coalesce(member_fare, guest_fare, child_fare) IS NOT NULL LIMIT 1
