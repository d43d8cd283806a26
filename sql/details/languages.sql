-- Scans d: the check looks at them all.
SELECT m.handle, d.language FROM member_details d CROSS JOIN members m ON m.id = d.member
WHERE d.language IS NOT NULL
