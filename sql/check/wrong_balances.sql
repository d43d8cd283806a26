-- Scans cash_book, running: it adds every balance up again.
SELECT m.handle AS member, min(running.id) AS entry
FROM (SELECT id, member, balance, sum(amount) OVER (PARTITION BY member ORDER BY id) AS derived
      FROM cash_book) running
CROSS JOIN members m ON m.id = running.member
WHERE balance <> derived
GROUP BY running.member
