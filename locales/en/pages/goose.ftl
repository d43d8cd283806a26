goose_start_letter = S
again_doubled_label = Again, doubled
goose_legend_back = 3 back
jail_label = Jail
target_label = Target
spoken_pawn = Player { $player }, { $name }, is on row { $row }, column { $column }.
spoken_goose_board = The board { $board }, in round { $round }.
pawn_wins = wins
pawn_in_jail = jail: { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
pawn_is_next = to toss
goose_pitch = Four pawns, one spiral, and luck.
goose_rule_turns = Four pawns take turns to toss a die and walk the track. You are player 1, and the house tosses by itself.
goose_rule_between_members = Four pawns take turns to toss a die and walk the track. The house moves those that no member has.
goose_rule_numbers = A numbered square adds that many thousands, or takes them away.
goose_rule_special_squares = A goose repeats your walk and doubles the square you reach. An arrow walks you 3 back. Jail costs three turns.
goose_rule_end = The game ends when a pawn stops exactly on the flag. The highest score wins, whoever got there.
result_without_score = No score.
board_label = Board
other_players_label = Other players
other_players_help = Up to three members' IDs or guests' names, with commas. The house plays the rest.
toss_label = Toss
last_turns_label = The last turns
roll_the_round = Roll the round
to_the_end = To the end
