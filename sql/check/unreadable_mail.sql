-- Scans o, e: it checks every message.
SELECT o.id AS mail FROM outbox o
WHERE o.kind NOT IN ('notice', 'trip_announcement', 'password', 'address', 'test', 'confirmation', 'reminder', 'announcement', 'match')
   OR o.status NOT IN ('waiting', 'sent', 'failed', 'no_address', 'declined', 'over_limit', 'stale')
   OR iif(json_valid(o.events),
          (o.change IS NULL) <> (json_array_length(o.events) = 0)
          OR EXISTS (SELECT 1 FROM json_each(o.events) e
                     WHERE NOT EXISTS (SELECT 1 FROM journal WHERE id = e.value)), 1)
