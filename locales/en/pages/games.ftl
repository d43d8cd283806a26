outcome_badge = { $status ->
       *[open] Open
        [won] Won
        [lost] Lost
        [drawn] Drawn
        [resigned] Resigned
    }
void_for_reason = Void: { $reason }
ranked_label = Ranked
counts_as_resigned = Counts as resigned
counts_as_resigned_at = Counts as resigned at { $score }
ask_to_void = Void this result?
reason_label = Reason
void_reason_help = It stays on record, for every member to see.
void_the_result = Void the result
result_is_now_void = The result is void, and the standings follow.
void_button = Void
about_practice_games = A game whose deal, rules or board you choose is practice, and stays off the leaderboards.
game_seed_help = Any short text. The same seed deals the same game.
game_options_title = { $game } options
start_label = Start
rules_and_options = Rules and options
game_verdict = { $status ->
        [won] You won!
        [lost] You lost.
        [drawn] A draw.
       *[resigned] You gave this one up.
    }
game_as_it_stands = This is the game as it now stands.
go_on_as_practice = Go on as practice?
about_taking_help = With a hint or an undo, this game enters the leaderboards as resigned here. You play on for practice.
show_the_hint = Show the hint
undo_label = Undo
the_last_move_is_taken_back = The last move is taken back.
resign_this_game = Resign this game?
about_resigning = It ends here, and cannot be taken up again.
resign_label = Resign
hint_label = Hint
new_game_label = New Game
replay_label = Replay
ranked_game_label = Ranked game
new_game_with_options = New game with options
how_to_play = How to play
start_a_game = Start a game
options_label = Options
continue_label = Continue
history_label = History
tournaments_pitch = Many rounds of cards in a moment.
open_games_label = Open games
no_games_in_history = No games yet.
all_label = All
games_of_member = Games of { $member }
moves_so_far = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
result_in_points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
spoken_card = { $rank ->
        [A] ace
        [J] jack
        [Q] queen
        [K] king
       *[other] { $rank }
    } of { $suit ->
       *[hearts] hearts
        [diamonds] diamonds
        [clubs] clubs
        [spades] spades
    }
spoken_hidden_card = a hidden card
move_label = Move
replay_position = Move { $move } of { $moves }
replay_at_start = The start.
replay_at_move = Move { $move } of { $moves }.
replay_ending = { outcome_badge }: { $result }
pause_label = Pause
play_button = Play
replay_title = { $game } replay
back_label = Back
next_label = Next
