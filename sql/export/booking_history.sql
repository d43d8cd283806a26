SELECT e.booking, e.at, m.handle AS "by", NULL AS action, e.id AS detail
FROM journal e LEFT JOIN members m ON m.id = e.actor WHERE e.booking IS NOT NULL ORDER BY e.booking, e.id
