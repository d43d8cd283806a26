INSERT INTO vehicles (number, key, kind, seat_rows, seat_columns, owner, added_at, sort_key, floor)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
ON CONFLICT DO NOTHING
