-- Scans b: it checks every board.
SELECT format('The board %s has lost a revision.', b.name)
FROM boards b LEFT JOIN board_revisions r ON r.board = b.id
GROUP BY b.id HAVING count(r.revision) IS NOT max(r.revision)
