-- Scans pragma_foreign_key_check: it checks every reference.
SELECT iif("rowid" IS NULL, 'no', 'yes') AS has_number, "rowid" AS number, "table" AS child, parent
FROM pragma_foreign_key_check
