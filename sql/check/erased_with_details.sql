-- Scans m: it checks every member.
SELECT m.handle AS member FROM members m
WHERE m.erased_at IS NOT NULL
  AND (m.removed_password_hash IS NOT NULL OR EXISTS (SELECT 1 FROM member_details WHERE member = m.id)
       OR EXISTS (SELECT 1 FROM guardians WHERE dependant = m.id OR guardian = m.id))
