-- A number is free again only once removed, so the newest holder is the one in use, if any is.
SELECT v.id, v.number, v.kind, v.seat_rows, v.seat_columns, v.floor, v.owner,
       v.removed_at IS NOT NULL AS removed
FROM vehicles v WHERE v.key = ?1 ORDER BY v.id DESC LIMIT 1
