-- Scans e: it exports them all.
SELECT e.id, e.at, b.handle AS "by", m.handle AS member, e.kind, e.amount, e.balance, e.trip, e.booking,
       e.reverses, e.note
FROM cash_book e LEFT JOIN members m ON m.id = e.member LEFT JOIN members b ON b.id = e.entered_by
ORDER BY e.id
