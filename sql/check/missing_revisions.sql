-- Scans b: it checks every board.
SELECT b.name AS board
FROM boards b LEFT JOIN board_revisions r ON r.board = b.id
GROUP BY b.id HAVING count(r.revision) IS NOT max(r.revision)
