SELECT v.id, v.number, v.kind, v.seat_rows, v.seat_columns, v.floor, v.owner,
       v.removed_at IS NOT NULL AS removed
FROM offers o JOIN vehicles v ON v.id = o.vehicle WHERE o.trip = ?1 ORDER BY o.vehicle
