-- Scans t: it lists them, newest first, and stops when the reader has enough.
SELECT t.id, t.game, t.trump, t.ace_high, t.deal, t.rounds, t.seed, t.ranked, t.league, t.run_by,
       t.first_player, t.second_player, t.first_wins, t.second_wins, t.draws, t.played_at,
       (SELECT max(void_reason) FROM results WHERE tournament = t.id) AS void_reason
FROM tournaments t ORDER BY t.id DESC
