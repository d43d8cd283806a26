mastermind_rules =
    Find the four secret pegs in ten guesses. Type four letters, such as RGBY.
    A sink (●) is the right colour in the right place; a hit (○) is the right
    colour in the wrong place. A win scores 11 minus the guesses that it took.
mastermind_ask_no_repeats = Forbid repeated colours in the secret (practice)?
mastermind_ask_show_secret = Show the secret from the start (practice)?

## Guesses and advice

mastermind_answer = { $sinks ->
        [one] { $sinks } sink
       *[other] { $sinks } sinks
    }, { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }
mastermind_guess_told = { $code }: { $answer }.
mastermind_advice = { $candidates ->
        [1] Guess { $guess }: no other secret fits.
       *[other] Guess { $guess }: { $candidates } secrets still fit.
    }

## Refusals

how_to_write_pegs = Type four of the letters R, G, B, Y, C and M, such as RGBY.
no_such_colour = There is no colour called { $typed }.
letter_is_no_colour = { $letter } in { $typed } is not a colour.
wrong_number_of_pegs = { $typed } has { $found ->
        [one] { $found } peg
       *[other] { $found } pegs
    }, and a code has { $wanted }.
secret_repeats_a_colour = The secret repeats a colour, which this variant forbids.
choose_different_colours = Choose four different colours, or allow repeats.
    .terminal = Choose four different colours, or leave out --no-repeats.
mastermind_not_an_option = { $typed } is not an option.
not_an_answered_guess = { $typed } is not a guess with its answer.
how_to_write_an_answered_guess = Write GUESS=SINKS,HITS, such as RRGB=1,2.
no_secret_answers = { $no_repeats ->
        [true] No secret without repeats answers { $code } with { $answer }.
       *[false] No secret answers { $code } with { $answer }.
    }
answers_contradict = The answers contradict each other: { $no_repeats ->
        [true] no secret without repeats
       *[false] no secret
    } that fits those before guess { $number } answers { $code } with { $answer }.
count_the_pegs_again = Count again. Sinks come first, and each peg counts once.
check_sinks_and_hits = Check the sinks and hits of each guess.
