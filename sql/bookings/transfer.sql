UPDATE bookings SET trip = ?2, departs = ?3, queue_order = id WHERE id = ?1
