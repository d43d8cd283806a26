SELECT v.id, v.number, v.removed_at IS NOT NULL
FROM trip_vehicles tv JOIN vehicles v ON v.id = tv.vehicle WHERE tv.trip = ?1 ORDER BY tv.position
