SELECT count(*) AS in_all, count(*) FILTER (WHERE caused_by = ?3) AS caused,
       count(*) FILTER (WHERE caused_by = ?3 AND member = ?4) AS caused_to_one
FROM outbox WHERE sent_at > ?1 AND sent_at <= ?2
