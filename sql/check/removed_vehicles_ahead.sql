-- Scans v: it checks every vehicle.
SELECT format('%s was removed, but is still on trip %d.', v.number, t.id)
FROM vehicles v CROSS JOIN trip_vehicles tv ON tv.vehicle = v.id CROSS JOIN trips t ON t.id = tv.trip
WHERE v.removed_at IS NOT NULL AND tv.departs > max(?1, v.removed_at) AND t.cancelled_at IS NULL
