UPDATE bookings
SET status = 'waiting', vehicle = NULL, seat_row = NULL, seat_column = NULL,
    queue_order = (SELECT min(coalesce(min(queue_order), 0), 0) - 1 FROM bookings
                   WHERE trip = ?2 AND status = 'waiting')
WHERE id = ?1
