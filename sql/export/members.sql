-- Scans m: it exports them all.
SELECT m.handle AS id, m.name, m.admin, m.joined_at, m.removed_at, d.email, d.phone, d.born,
       (SELECT json_group_array(o.handle ORDER BY g.position)
        FROM guardians g CROSS JOIN members o ON o.id = g.guardian WHERE g.dependant = m.id) AS guardians,
       m.erased_at, d.language
FROM members m LEFT JOIN member_details d ON d.member = m.id ORDER BY m.id
