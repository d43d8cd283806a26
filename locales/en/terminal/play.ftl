## Choosing a game

play_ask_game = Game
play_choice = { $game ->
        [mastermind] Mastermind
        [goose] Goose
        [poker] Poker
        [puzzle] Puzzle
        [tournament] Tournament
       *[other] { CAPITALISED($game) }
    }
play_ask_game_id = Game ID
play_no_open_game = You have no open game.
play_start_one = Start one with `circolo play GAME`.
menu_no_open_game = You have no open game. Choose p to start one.

## Playing line by line

play_commands = You can also type hint, undo, resign, rules, or q to leave: the game is saved.
play_game_saved = Game { $id } is saved. Go on with Resume in the menu, or `circolo resume { $id }`.
play_again = Play again?
play_enter_deals_again = Enter deals a new hand; q leaves

## Playing with keys

keys_ask_resign = Resign this game?
keys_ask_resign_and_deal = Resign this game and deal another?
keys_move_undone = The last move is taken back.
keys_ask_decline = Decline this match?

## Around a game's drawing

game_counts_void = void: { $reason }
game_counts_ranked = ranked
game_counts_practice = practice
game_counts_as_resigned = as resigned
game_counts_as_resigned_at = as resigned at { $score }
game_heading = { $title }, game { $id } ({ $counts })
game_heading_helped = { $title }, game { $id } (counts as resigned; the rest is practice)
game_heading_helped_at = { $title }, game { $id } (counts as resigned at { $score }; the rest is practice)
game_outcome = { $status ->
        [Won] Won
        [Lost] Lost
        [Drawn] Drawn
       *[Resigned] Resigned
    } after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
game_final_score = Score: { $score }.
game_no_score = No score.
game_moves_unplayed = { $is_over ->
        [true] Left unplayed, because the game ended: { $moves }
       *[false] Left unplayed, because chance changed the position: { $moves }
    }

## Lists of games and of moves

games_column_moves = Moves
games_column_last_played = Last played
games_cell_status = { $status ->
       *[Open] open
        [Won] won
        [Lost] lost
        [Drawn] drawn
        [Resigned] resigned
    }
games_none = There are no such games.
replay_column_turn = Turn
replay_column_move = Move
replay_column_told = What happened
replay_no_moves = No move has been made.
