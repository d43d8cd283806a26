-- Scans n: it exports them all.
SELECT m.handle AS member, min(e.at) AS at, json_group_array(n.event ORDER BY n.event) AS text,
       min(n.seen) AS seen, min(n.dismissed) AS dismissed
FROM notices n LEFT JOIN members m ON m.id = n.member LEFT JOIN journal e ON e.id = n.event
GROUP BY n.change, n.member ORDER BY n.change, n.member
