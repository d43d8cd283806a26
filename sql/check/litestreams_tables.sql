-- Scans sqlite_schema: it has a row for each table and index.
SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name GLOB '_litestream_*'
