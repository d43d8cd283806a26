-- It reads every trip, but only a restore asks.
SELECT coalesce(max(revision), 0) FROM trips
