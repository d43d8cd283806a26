-- Scans m: it lists all who have an entry, and a club has far fewer members than entries.
SELECT m.id AS member, e.balance, m.name
FROM members m CROSS JOIN cash_book e ON e.id = (SELECT max(id) FROM cash_book WHERE member = m.id)
ORDER BY m.name_sort_key, m.id
