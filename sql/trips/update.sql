-- The check reads `changed_at` as a time that the trip has seen, so it never goes back with the clock.
UPDATE trips
SET departs = ?2, origin = ?3, destination = ?4, cancelled_at = ?5, taken_over_by = ?6,
    revision = revision + 1, changed_at = max(changed_at, ?7)
WHERE id = ?1
