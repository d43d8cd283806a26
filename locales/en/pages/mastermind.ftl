red_label = Red
green_label = Green
blue_label = Blue
yellow_label = Yellow
cyan_label = Cyan
magenta_label = Magenta
sinks_and_hits = { $sinks ->
        [one] { $sinks } sink
       *[other] { $sinks } sinks
    }, { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }.
tries_remaining = { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    } left.
spoken_guess = Guess { $number }: { $colours }.
sink_legend = Sink: right place
hit_legend = Hit: wrong place
spoken_draft = Next guess: { $colours }.
spoken_empty_draft = Next guess: empty.
spoken_secret = The secret is { $colours }.
spoken_hidden_secret = The secret is hidden.
secret_label = Secret
mastermind_pitch = Crack the code in ten guesses.
mastermind_rule_aim = Find the secret row of four pegs in ten guesses. Colours may repeat.
mastermind_rule_answers = A sink is a peg of the right colour in the right place. A hit has the right colour, in the wrong place.
mastermind_rule_score = A win scores 11 minus the guesses that it took.
mastermind_rule_keys = On a keyboard, type R, G, B, Y, C or M, then Enter.
secret_help = Four of R, G, B, Y, C and M.
no_repeats_label = No colour twice in the secret
show_secret_label = Show the secret from the start
guess_label = Guess
empty_label = Empty
choose_four_pegs_first = Choose four pegs first.
prompt_without_repeats = No colour is in the secret twice.
prompt_with_repeats = Choose four pegs. Colours may repeat.
take_a_peg_back = Take a peg back
