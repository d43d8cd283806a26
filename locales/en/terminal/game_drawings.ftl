## Mastermind

mastermind_secret_line = Secret  { $secret }  { $repeats }
mastermind_repeats = { $no_repeats ->
        [true] no colour repeats
       *[false] colours may repeat
    }
mastermind_colour_key = { $peg } { $colour ->
       *[Red] red
        [Green] green
        [Blue] blue
        [Yellow] yellow
        [Cyan] cyan
        [Magenta] magenta
    }
mastermind_tries_left = { $tries ->
        [one] { $tries } try left.
       *[other] { $tries } tries left.
    }
mastermind_prompt = Guess { $number } of { $most }
# The last line heads two columns, each seven characters wide.
mastermind_record =
    { $secrets } secrets take { $total_guesses } guesses in all: { $mean } on average, and { $worst } at worst.

    Guesses  Secrets
solve_too_many_guesses = A game has at most { $most } guesses.
solve_one_game = Give the guesses of one game.

## Poker

poker_house = The house
poker_holding = { $owner }: { $hand }
poker_given_up = The hand is given up, and the house's cards stay hidden.
poker_member_gave_up = { $name } gave the hand up, and no cards are shown.
poker_player_wins = { $name } wins.
poker_house_wins = The house wins.
poker_drawn = The hands are equal: a draw.
poker_prompt = Deal { $deal } of { $deals }: GO, or DIE for { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }

## The 24-puzzle

puzzle_sorted_row = { $tiles } sorted
puzzle_moves_made = Moves { $moves } of { $most }
puzzle_score = Score { $score }
puzzle_next_reshuffle = Reshuffle in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
puzzle_moves_left = { $moves ->
        [one] { $moves } move left
       *[other] { $moves } moves left
    }
puzzle_prompt = Slide (up, down, left, right or a tile)
puzzle_solution = Solved in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } (each a tile, and the way it slides):

## The goose

goose_round = Round { $round } on { $board }
goose_in_jail = (jail { $turns })
goose_prompt = Toss for @{ $number } { $name }, or type all
goose_prompt_in_a_match = Toss for @{ $number }
goose_target_reached = Player { $player } stopped on the target.
goose_dice_ran_out = The dice ran out.
goose_winner = { $name } (player { $number })
goose_won_by = { $count ->
        [one] { $winners } wins with { $score }.
       *[other] { $winners } share the win with { $score }.
    }
