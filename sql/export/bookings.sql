-- Scans b, line: it exports them all, and numbers each waiting list once.
SELECT b.id, trip, vehicle_number AS vehicle, seat_row || char(64 + seat_column) AS seat, passenger,
       booker_handle AS booked_by, status, member_handle AS member, line.place, party, booked_at,
       stop, note, called_off, fare, (SELECT handle FROM members WHERE id = b.payer) AS payer, waived,
       forfeited, boarded, returned
FROM booking_details b
LEFT JOIN (SELECT id, row_number() OVER (PARTITION BY trip ORDER BY queue_order) AS place
           FROM bookings b WHERE status = 'waiting') line ON line.id = b.id
ORDER BY b.id
