-- Scans club_table_by_points: it counts down from the top.
SELECT member, points FROM club_table ORDER BY points DESC, member LIMIT 1 OFFSET ?1
