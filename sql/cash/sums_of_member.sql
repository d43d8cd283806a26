SELECT e.trip, sum(e.amount) AS sum
FROM cash_book e CROSS JOIN trips t ON t.id = e.trip
WHERE e.member = ?1
GROUP BY e.trip
ORDER BY t.departs, t.id
