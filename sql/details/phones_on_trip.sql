SELECT d.member, d.phone FROM bookings b CROSS JOIN member_details d ON d.member = b.member
WHERE b.trip = ?1 AND (b.status <> 'cancelled' OR b.called_off) AND d.phone IS NOT NULL
