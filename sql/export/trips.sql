-- Scans t, named: it exports them all.
SELECT t.id, t.departs AS at, t.origin AS "from", t.destination AS "to",
       (SELECT json_group_array(v.number ORDER BY tv.position)
        FROM trip_vehicles tv JOIN vehicles v ON v.id = tv.vehicle WHERE tv.trip = t.id) AS vehicles,
       m.handle AS added_by, t.changed_at, t.cancelled_at, t.taken_over_by,
       (SELECT json_group_array(o.handle ORDER BY named.key)
        FROM json_each(iif(json_valid(t.organisers), t.organisers, json_array(t.added_by))) named
        CROSS JOIN members o ON o.id = named.value) AS organisers,
       t.approved, t.title, t.about, coalesce(t.stops, '[]') AS stops, t.back, t.opens, t.closes,
       t.most_seats, t.guests_from, t.hold_for_queue, t.cancel_reason AS reason,
       (SELECT json_group_array(v.number)
        FROM offers JOIN vehicles v ON v.id = offers.vehicle WHERE offers.trip = t.id) AS offers,
       t.member_fare, t.guest_fare, t.child_fare, t.free_until
FROM trips t LEFT JOIN members m ON m.id = t.added_by ORDER BY t.id
