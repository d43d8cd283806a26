-- Scans b: it exports them all.
SELECT id, trip, vehicle_number AS vehicle, seat_row || char(64 + seat_column) AS seat, passenger,
       booker_handle AS booked_by, status, member_handle AS member, place_in_line AS place, party, booked_at
FROM booking_details ORDER BY id
