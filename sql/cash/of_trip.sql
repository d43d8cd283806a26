SELECT e.*, (SELECT r.id FROM cash_book r WHERE r.reverses = e.id) AS reversed_by
FROM cash_book e WHERE e.trip = ?1 ORDER BY e.id
