SELECT e.member, m.name, sum(e.amount) AS sum, sum(iif(e.booking IS NULL, 0, e.amount)) AS charged,
       (SELECT coalesce(sum(u.amount), 0) FROM cash_book u WHERE u.member = e.member AND u.trip IS NULL) AS untied
FROM cash_book e CROSS JOIN members m ON m.id = e.member
WHERE e.trip = ?1 AND (?2 IS NULL OR e.member = ?2)
GROUP BY e.member
ORDER BY m.name_sort_key, m.id
