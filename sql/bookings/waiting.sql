SELECT id, trip, status, vehicle, vehicle_number, seat_row, seat_column, member, member_handle,
       passenger, booked_by, booker_handle, booked_at, party, place_in_line
FROM booking_details WHERE trip = ?1 AND status = 'waiting' ORDER BY queue_order
