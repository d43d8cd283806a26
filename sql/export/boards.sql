-- Scans r: it exports every revision.
SELECT b.name, r.revision, r.at, a.handle AS author, r.change, r.text, i.handle AS importer, b.file
FROM board_revisions r
LEFT JOIN boards b ON b.id = r.board
LEFT JOIN members a ON a.id = r.author
LEFT JOIN members i ON i.id = b.importer
ORDER BY r.board, r.revision
