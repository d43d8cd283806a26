goose_rules =
    Four pawns take turns to toss a die and walk the track. The house tosses by itself.
    A number adds that many thousands. G repeats the walk and doubles the points,
    B walks 3 back, and J costs three turns. The game ends when a pawn stops on T,
    and the highest score wins. Say roll for your turn, or all to play to the end.
goose_ask_board = Saved board (Enter for classic or a file)
goose_ask_file = Board file (Enter for none)
goose_ask_players = Other players, as A,B,C (Enter for the house)

## A turn is any number of walks. Each is given the story so far as $before.

goose_place = { $places ->
        [Named] row{"\u00A0"}{ $row } column{"\u00A0"}{ $column }
       *[AsPairs] ({ $row }, { $column })
    }
goose_walk_end = { $turned ->
        [true] , turning at the end,
       *[false] {""}
    } to { $square ->
        [Goose] a goose on { goose_place }
        [Back] a back square on { goose_place }
       *[other] { goose_place }
    }
# A player whom nobody plays.
goose_house_for = House for { $name }
goose_house = House
goose_first_walk = { $name } tosses { $toss } and walks{ goose_walk_end }
goose_walk_on = { $before }, { $toss } more{ goose_walk_end }
goose_walk_back = { $before }, { $again ->
        [true] { $steps } back again
       *[false] { $steps } back
    }{ goose_walk_end }
goose_untold_walks = { $before }, then { $more ->
        [one] { $more } more walk
       *[other] { $more } more walks
    } to { goose_place }
goose_turn_walked = { $walks }: { $result }.
goose_turn_lost = { $name } tosses { $toss } but is in jail: { $left ->
        [0] free next turn
        [one] { $left } turn to go
       *[other] { $left } turns to go
    }.
# Scripts match this sentence, so its English never changes.
goose_whereabouts = The Player { $player } is on { $position }; it has { $score }.

## What the last square of a turn gives: the $result of a turn or of a hint's toss.

goose_result_target = the target, which ends the game
goose_result_jail = jail for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
goose_result_endless = the chain would never end, so it stays
goose_result_start = the start, no points
goose_result_doubled = { $points }, doubled by the goose
goose_result_nothing = no points
goose_result_points = { $points }

## Hints

goose_hint_jailed = Player { $player } is in jail: the next toss moves nothing.
goose_hint_toss = {"  "}{ $toss } leads to { goose_place }: { $result }
goose_hint =
    Player { $player } tosses next. With a fair die, each is 1 in 6:
    { $outcomes }
    On average { $mean } points. Jail: { $jails } in 6. Target: { $targets } in 6.

## Refusals

goose_two_boards = A game is played on one board.
goose_name_one_board = Name a saved board or a board file, but not both.
goose_no_place = There is no place for { $typed }: a game has four.
goose_name_three_others = You are player 1. Name up to three others, with commas between them.
goose_board_name_too_long = A board file's name is at most { $most } characters long.
goose_setup_is_damaged = The players, board and dice cannot be read.
