-- Scans club_table_by_points: it lists them best first, and its reader stops when it has enough.
SELECT member, points FROM club_table ORDER BY points DESC, member
