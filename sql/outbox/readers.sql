-- A dependant's mail goes to their guardians, and to them only if they have a login of their own.
SELECT g.guardian AS id FROM guardians g CROSS JOIN members a ON a.id = g.guardian
WHERE g.dependant = ?1 AND a.removed_at IS NULL
UNION ALL
SELECT m.id FROM members m
WHERE m.id = ?1 AND m.removed_at IS NULL
  AND (m.password_hash IS NOT NULL OR NOT EXISTS (
       SELECT 1 FROM guardians g CROSS JOIN members a ON a.id = g.guardian
       WHERE g.dependant = m.id AND a.removed_at IS NULL))
