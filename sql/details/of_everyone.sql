-- Scans m: a roster with no IDs is compared with every member.
SELECT m.id, m.handle, m.name, m.admin, m.password_hash IS NOT NULL AS has_password, m.joined_at,
       m.removed_at IS NOT NULL AS removed, d.email, d.phone, d.born, d.language
FROM members m LEFT JOIN member_details d ON d.member = m.id
WHERE m.erased_at IS NULL ORDER BY m.id
