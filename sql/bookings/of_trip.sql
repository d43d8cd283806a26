SELECT * FROM booking_details WHERE trip = ?1 AND (?2 OR status <> 'cancelled') ORDER BY id
