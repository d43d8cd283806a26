## Terms

tournament_rounds_rule = A tournament has 1 to { $most } rounds.
tournament_play_one_round = Play at least one round.
tournament_play_fewer = Play fewer rounds.
tournament_not_rounds = { $typed } is not a number of rounds.
tournament_give_rounds = Give a whole number from 1 to { $most }.
tournament_threads_rule = A tournament runs on 1 to { $most } threads.
tournament_use_every_core = Leave the number out to use every core.
tournament_too_long_for_server = The server plays at most { $most } rounds at a time, not { $asked }.
tournament_play_fewer_or_here = Play fewer, or use the command line.
    .terminal = Play fewer, or run it on the machine that has the club's file.

## Playing

tournament_interrupted = Play was interrupted, and nothing was saved.
tournament_run_again = Run it again, with fewer rounds if it took too long.
tournament_against_yourself = You cannot play a tournament against yourself.
tournament_name_another = Name another member, or play the house.
tournament_has_no_members = Only a league has `members`.
tournament_name_one_opponent = Name one opponent in `against`.
tournament_unknown = There is no tournament { $id }.
tournament_see_the_list = See the list of tournaments.
    .terminal = See them all with `circolo tournament list`.

## Leagues

league_size_rule = A league has 2 to { $most } members, not { $named }.
league_name_everyone = Name everyone who plays, yourself too if you do.
league_split_them = Split them into smaller leagues.
league_named_twice = { $member } is named twice.
league_name_each_once = Name each member once.
league_has_no_opponent = A league has no `against`.
league_name_all_members = Name all who play in `members`.
league_not_part_of_one = Tournament { $id } was not part of a league.
league_see_the_tournament = See it among the tournaments.
    .terminal = See it with `circolo tournament show { $id }`.

# Beside a progress bar.
progress_rounds = { $count } rounds
