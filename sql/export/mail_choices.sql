-- Scans c: it exports them all.
SELECT m.handle AS member, c.choice FROM mail_choices c LEFT JOIN members m ON m.id = c.member
WHERE c.choice <> 'all' ORDER BY c.member
