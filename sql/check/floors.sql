-- Scans vehicles: it checks every floor.
SELECT number, seat_rows, seat_columns, floor FROM vehicles WHERE floor IS NOT NULL
