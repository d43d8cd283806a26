SELECT * FROM booking_details WHERE trip = ?1 AND party = ?2 AND status <> 'cancelled' ORDER BY id
