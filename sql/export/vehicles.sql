-- Scans v, line: it exports them all.
SELECT v.number, v.kind, v.seat_rows AS "rows", v.seat_columns AS "columns", m.handle AS owner,
       v.added_at, v.removed_at,
       (SELECT group_concat(line.value, '/' ORDER BY line.key) FROM json_each(v.floor) line) AS layout
FROM vehicles v LEFT JOIN members m ON m.id = v.owner ORDER BY v.id
