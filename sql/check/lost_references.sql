-- Scans pragma_foreign_key_check: it checks every reference.
SELECT format('%s of %s refers to a row of %s that is missing.',
              iif("rowid" IS NULL, 'A row', 'Row ' || "rowid"), "table", parent)
FROM pragma_foreign_key_check
