-- A dependant with no login hears through their guardians.
SELECT n.member, n.seen, o.status, o.error, m.name
FROM notices n CROSS JOIN members m ON m.id = n.member
LEFT JOIN outbox o ON o.change = n.change AND o.member = n.member
WHERE n.change = ?1 AND m.removed_at IS NULL
  AND (m.password_hash IS NOT NULL OR NOT EXISTS (
       SELECT 1 FROM guardians g CROSS JOIN members a ON a.id = g.guardian
       WHERE g.dependant = m.id AND a.removed_at IS NULL))
ORDER BY m.name_sort_key, m.id
