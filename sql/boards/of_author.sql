-- Scans r: a member seldom asks.
SELECT b.name, r.revision, r.at FROM board_revisions r CROSS JOIN boards b ON b.id = r.board
WHERE r.author = ?1 ORDER BY r.at, r.revision
