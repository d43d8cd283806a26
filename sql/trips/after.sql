SELECT t.id, t.departs, t.origin, t.destination, t.added_by, t.revision, t.changed_at,
       t.cancelled_at IS NOT NULL, t.taken_over_by
FROM trips t WHERE t.departs > ?1 ORDER BY t.departs, t.id
