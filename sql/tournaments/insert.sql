INSERT INTO tournaments (id, game, trump, ace_high, deal, rounds, seed, ranked, league, run_by,
                         first_player, second_player, first_wins, second_wins, draws, played_at)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
