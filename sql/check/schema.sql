-- Scans sqlite_schema: it does not grow with the club.
SELECT type, name, sql FROM sqlite_schema WHERE sql IS NOT NULL
