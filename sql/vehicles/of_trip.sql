SELECT v.id, v.number, v.kind, v.seat_rows, v.seat_columns, v.floor, v.owner,
       v.removed_at IS NOT NULL AS removed
FROM trip_vehicles tv JOIN vehicles v ON v.id = tv.vehicle
WHERE tv.trip = ?1 ORDER BY tv.position
