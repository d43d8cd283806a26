SELECT member, booked_by FROM bookings WHERE trip = ?1
