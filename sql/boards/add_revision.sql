INSERT INTO board_revisions (board, revision, at, author, change, text)
VALUES (?1, (SELECT coalesce(max(revision), 0) + 1 FROM board_revisions WHERE board = ?1), ?2, ?3, ?4, ?5)
