-- Those where the member rides, then those made for someone else.
SELECT id, trip, status, vehicle, vehicle_number, seat_row, seat_column, member, member_handle,
       passenger, booked_by, booker_handle, booked_at, party, queue_order, departs
FROM booking_details
WHERE member = ?1 AND departs > ?2 AND (?3 OR status <> 'cancelled')
UNION ALL
SELECT id, trip, status, vehicle, vehicle_number, seat_row, seat_column, member, member_handle,
       passenger, booked_by, booker_handle, booked_at, party, queue_order, departs
FROM booking_details
WHERE booked_by = ?1 AND member IS NOT booked_by AND departs > ?2 AND (?3 OR status <> 'cancelled')
ORDER BY departs, trip, id
