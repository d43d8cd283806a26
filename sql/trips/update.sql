-- The check reads `changed_at` as a time that the trip has seen, so it never goes back with the clock.
UPDATE trips
SET departs = ?2, origin = ?3, destination = ?4, taken_over_by = ?6,
    cancelled_at = iif(?5, coalesce(cancelled_at, ?7), NULL), cancel_reason = ?8,
    revision = revision + 1, changed_at = max(changed_at, ?7)
WHERE id = ?1
