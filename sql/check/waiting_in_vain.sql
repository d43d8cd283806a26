-- Scans w: it checks every waiting list.
SELECT min(w.id) AS booking, w.trip, count(*) AS party_size
FROM bookings w WHERE w.status = 'waiting' AND w.departs > ?1
GROUP BY w.trip, w.party
HAVING count(*) <= (SELECT sum(v.seat_rows * v.seat_columns)
                    FROM trip_vehicles tv JOIN vehicles v ON v.id = tv.vehicle WHERE tv.trip = w.trip)
                 - (SELECT count(*) FROM bookings WHERE trip = w.trip AND status = 'booked')
   -- Seats that came free after it left go to nobody, even if the clock has since been set back.
   AND w.departs > (SELECT max(t.changed_at, coalesce(max(e.at), 0))
                    FROM trips t CROSS JOIN bookings b ON b.trip = t.id
                    LEFT JOIN journal e ON e.booking = b.id WHERE t.id = w.trip)
