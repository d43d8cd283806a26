-- Scans m: it checks every member.
SELECT format('%s was removed, but still has the open game %d.', m.handle, g.id)
FROM members m CROSS JOIN games g ON g.owner = m.id AND g.status = 'open' WHERE m.removed_at IS NOT NULL
UNION ALL
SELECT format('%s was removed, but still owns %s.', m.handle, v.number)
FROM members m CROSS JOIN vehicles v ON v.owner = m.id AND v.removed_at IS NULL WHERE m.removed_at IS NOT NULL
UNION ALL
SELECT format('%s was removed, but can still log in.', m.handle) FROM members m
WHERE m.removed_at IS NOT NULL
  AND (m.password_hash IS NOT NULL OR EXISTS (SELECT 1 FROM logins WHERE member = m.id)
       OR EXISTS (SELECT 1 FROM reset_codes WHERE member = m.id))
