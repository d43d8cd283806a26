-- Scans m: it checks every member.
SELECT m.handle AS member
FROM members m
WHERE m.removed_at IS NOT NULL
  AND (m.password_hash IS NOT NULL OR EXISTS (SELECT 1 FROM logins WHERE member = m.id)
       OR EXISTS (SELECT 1 FROM reset_codes WHERE member = m.id)
       OR EXISTS (SELECT 1 FROM mailed_codes WHERE member = m.id)
       OR EXISTS (SELECT 1 FROM calendar_feeds WHERE member = m.id))
