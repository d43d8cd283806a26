SELECT member FROM outbox WHERE trip = ?1 AND kind = 'reminder' AND departs >= ?2 AND departs < ?3
