-- Scans w, p, parties: it checks every waiting list.
WITH parties AS MATERIALIZED (
    SELECT min(w.id) AS booking, w.trip, w.departs, count(*) AS party_size, min(w.queue_order) AS turn,
           -- Kept seats are not for the queue.
           (SELECT sum(coalesce(length(v.floor) - length(replace(v.floor, 'o', '')),
                                v.seat_rows * v.seat_columns))
            FROM trip_vehicles tv JOIN vehicles v ON v.id = tv.vehicle WHERE tv.trip = w.trip) AS seats
    FROM bookings w WHERE w.status = 'waiting' AND w.departs > ?1 GROUP BY w.trip, w.party)
SELECT p.booking, p.trip, p.party_size
FROM (SELECT *, min(turn) OVER (PARTITION BY trip) AS first FROM parties WHERE party_size <= seats) p
WHERE p.party_size <= p.seats - (
          SELECT count(*) FROM bookings b CROSS JOIN vehicles v ON v.id = b.vehicle
          WHERE b.trip = p.trip AND b.status = 'booked'
            AND substr(replace(v.floor ->> (b.seat_row - 1), '_', ''), b.seat_column, 1) IS NOT 'x')
  AND (p.turn = p.first OR NOT (SELECT holding FROM trips WHERE id = p.trip))
  -- Seats that came free after it left go to nobody, even if the clock has since been set back.
  AND p.departs > (SELECT max(t.changed_at, coalesce(max(e.at), 0))
                   FROM trips t CROSS JOIN bookings b ON b.trip = t.id
                   LEFT JOIN journal e ON e.booking = b.id WHERE t.id = p.trip)
