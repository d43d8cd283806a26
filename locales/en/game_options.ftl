## Every command's start parses this file, so it holds only what the command line's help needs.

mastermind_title = Mastermind
goose_title = Game of the Goose
poker_title = Poker
puzzle_title = 24-puzzle

mastermind_help_secret = Choose the secret, such as RGBY (practice)
mastermind_help_no_repeats = No colour appears twice in the secret (practice)
mastermind_help_show_secret = Show the secret from the start (practice)
goose_help_board = Play on a saved board [default: classic, the only one that is ranked]
goose_help_file = Play on the last board in a file, with the four dice files beside it if any
goose_help_players = Players 2 to 4, as members' IDs or guests' names; the house plays the rest
puzzle_help_tiles = Choose the board: 25 numbers, row by row, with 0 for the gap (practice)
