SELECT revision, at, author, change, text FROM board_revisions
WHERE board = ?1 AND revision <= ?2
ORDER BY revision DESC
