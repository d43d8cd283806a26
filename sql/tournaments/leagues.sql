-- Scans tournaments_opening_leagues: it lists them, newest first, and stops when the reader has enough.
SELECT league FROM tournaments WHERE league = id ORDER BY league DESC
