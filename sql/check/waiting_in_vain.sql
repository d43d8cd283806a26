-- Scans w: it checks every waiting list.
SELECT format('Booking %d is waiting on trip %d, though its party of %d fits the free seats.',
              min(w.id), w.trip, count(*))
FROM bookings w WHERE w.status = 'waiting' AND w.departs > ?1
GROUP BY w.trip, w.party
HAVING count(*) <= (SELECT sum(v.seat_rows * v.seat_columns)
                    FROM trip_vehicles tv JOIN vehicles v ON v.id = tv.vehicle WHERE tv.trip = w.trip)
                 - (SELECT count(*) FROM bookings WHERE trip = w.trip AND status = 'booked')
