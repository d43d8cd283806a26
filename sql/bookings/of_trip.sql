SELECT id, trip, status, vehicle, vehicle_number, seat_row, seat_column, member, member_handle,
       passenger, booked_by, booker_handle, booked_at, party, queue_order
FROM booking_details WHERE trip = ?1 AND (?2 OR status <> 'cancelled') ORDER BY id
