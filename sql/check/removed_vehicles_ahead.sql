-- Scans v: it checks every vehicle.
SELECT v.number AS vehicle, t.id AS trip
FROM vehicles v CROSS JOIN trip_vehicles tv ON tv.vehicle = v.id CROSS JOIN trips t ON t.id = tv.trip
-- A trip that had left by then, or by its last change, is history, even if the clock has since been set back.
WHERE v.removed_at IS NOT NULL AND tv.departs > max(?1, v.removed_at, t.changed_at) AND t.cancelled_at IS NULL
