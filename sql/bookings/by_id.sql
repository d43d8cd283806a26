SELECT id, trip, status, vehicle, vehicle_number, seat_row, seat_column, member, member_handle,
       passenger, booked_by, booker_handle, booked_at, party, queue_order
FROM booking_details WHERE id = ?1
