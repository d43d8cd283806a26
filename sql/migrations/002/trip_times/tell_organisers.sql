INSERT INTO notices (change, member, event)
SELECT ?2, id, ?2 FROM members
WHERE removed_at IS NULL AND (admin OR id = (SELECT added_by FROM trips WHERE id = ?1))
