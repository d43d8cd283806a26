-- Scans t: it exports them all.
SELECT t.id, t.game, t.rounds, a.handle AS "first", t.first_wins, b.handle AS second, t.second_wins, t.draws,
       t.deal, t.trump, t.ace_high, t.seed, t.ranked, t.league, m.handle AS run_by, t.played_at
FROM tournaments t
LEFT JOIN members a ON a.id = t.first_player
LEFT JOIN members b ON b.id = t.second_player
LEFT JOIN members m ON m.id = t.run_by
ORDER BY t.id
