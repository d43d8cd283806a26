## Terms

tournament_rounds_rule = A tournament has 1 to { $most } rounds.
tournament_play_one_round = Play at least one round.
tournament_play_fewer = Play fewer rounds.
tournament_not_rounds = { $typed } is not a number of rounds.
tournament_give_rounds = Give a whole number from 1 to { $most }.
tournament_threads_rule = A tournament runs on 1 to { $most } threads.
tournament_use_every_core = Leave the number out to use every core.
