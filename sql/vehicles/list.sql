-- Scans v: it lists them all.
SELECT v.id, v.number, v.kind, v.seat_rows, v.seat_columns, v.floor, v.owner,
       v.removed_at IS NOT NULL AS removed
FROM vehicles v WHERE v.removed_at IS NULL ORDER BY v.sort_key, v.key
