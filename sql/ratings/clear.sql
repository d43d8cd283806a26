-- Scans ratings: voiding a match derives them all again.
DELETE FROM ratings
