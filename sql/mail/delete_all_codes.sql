-- Scans mailed_codes: a restore ends them all.
DELETE FROM mailed_codes
