INSERT INTO notices (member, at, text)
SELECT id, ?2, ?3 FROM members
WHERE removed_at IS NULL AND (admin OR id = (SELECT added_by FROM trips WHERE id = ?1))
