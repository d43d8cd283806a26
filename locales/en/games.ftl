## Starting a game

seed_rule = A seed is 1 to { $most } characters, with no control characters.
seed_example = Use any short text, such as friday.
game_has_no_option = { $game } has no option { $typed }.
game_takes_options = It takes { $options }.
game_option_name = { $field }
    .terminal = --{ $name }
game_option_takes_text = The option { $typed } takes text.
game_option_is_a_switch = The option { $typed } takes true or false.
correct_the_option = Check what you asked for, then try again.
game_like_with_options = A game that is like another takes its options.
name_game_or_options = Name the earlier game or give options, but not both.
game_of_another_kind = Game { $id } is { $found }, not { $wanted }.
name_game_of_same_kind = Name an earlier game of the same kind.
game_file_only_on_command_line = A game starts from a file only on the command line.
choose_a_saved_board = Choose a saved board.

leave_the_options_out = Leave the other options out.

## The daily deal

game_has_no_daily_deal = { $game } has no daily deal.
games_with_daily_deals = Choose { $games }.
daily_deal_with_options = The daily deal is the same for everyone, so it takes no other option.
daily_deal_is_hidden = Game { $id } is today's deal, which stays hidden until you have finished yours.
finish_your_daily_deal = Play it to the end, or look again tomorrow.
    .terminal = Play it with `circolo play { $game } --daily`, or look again tomorrow.
share_daily_title = Daily { $game }, { $day }
share_daily_result = { $name } { $status ->
        [Won] won in
        [Lost] lost after
       *[Resigned] gave up after
    } { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. Score: { $score }.
share_daily_streak = { $days } days in a row.

## Finding a game

no_game_of_yours = You have no game { $id }.
game_belongs_to = Game { $id } belongs to { $owner }.
see_your_games = Look in the list of your games.
    .terminal = See your games with `circolo games`.
game_has_only_moves = This game has only { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
choose_a_turn = Choose a turn from 0 to { $last }.

## Moves, help and resigning

game_is_over = This game is over: it was { $status ->
        [Won] won
        [Lost] lost
        [Drawn] drawn
       *[Resigned] resigned
    }.
start_another_game = Start a new game.
    .terminal = Start another with `circolo play { $game }`.
too_many_moves_at_once = At most { $most } moves are taken at once.
send_fewer_moves = Send them in smaller groups.
no_move_given = No move was given.
give_a_move = Give at least one.
# $problem is a whole sentence.
one_move_is_illegal = Move { $number } of { $count } is illegal, so none was played: { $problem }
no_move_to_undo = There is no move to undo.
make_a_move_first = Make a move first.
hint_gives_game_up = A hint counts this ranked game as resigned, and play goes on as practice.
undo_gives_game_up = An undo counts this ranked game as resigned, and play goes on as practice.

## A game that went on elsewhere

game_at_other_turn = Game { $id } is at turn { $turn }, not { $seen }: it was played elsewhere.
game_not_as_seen = Game { $id } is not as you last saw it: it was played elsewhere.
game_changed_just_now = Game { $id } changed just now: it was played elsewhere.
game_gone_back_to_backup = Game { $id } has gone back to a backup.
look_at_game_again = Look at the game again.

## A damaged record

game_has_other_seats = This game cannot have { $count } seats.
game_has_no_chance = This game has no chance events.
events_end_before_chance = The events end before chance has acted.
not_a_game_event = { $typed } is not an event.
game_event_out_of_place = The event { $event } is out of place.
