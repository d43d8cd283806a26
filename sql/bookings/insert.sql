-- The unique index, not a prior read, decides who gets a seat.
INSERT INTO bookings (id, trip, departs, status, vehicle, seat_row, seat_column, member, guest,
                      booked_by, booked_at, party, queue_order, stop, note, fare, payer)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?1, ?13, ?14, ?15, ?16)
ON CONFLICT DO NOTHING
