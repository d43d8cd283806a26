-- Scans m: it exports them all.
SELECT m.handle AS member, m.name, e.balance AS owes
FROM members m CROSS JOIN cash_book e ON e.id = (SELECT max(id) FROM cash_book WHERE member = m.id)
ORDER BY m.id
