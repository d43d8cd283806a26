-- Scans ratings: they are the leaderboard.
SELECT * FROM ratings
