-- Scans r: it exports them all.
SELECT m.handle AS member, m.name, CAST(round(r.skill * 40) AS INTEGER) AS rating, r.wins, r.draws, r.losses
FROM ratings r LEFT JOIN members m ON m.id = r.member ORDER BY r.skill DESC, r.member
