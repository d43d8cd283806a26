mastermind_secret_line = Segreto { $secret }  { $repeats }
mastermind_repeats = { $no_repeats ->
        [true] nessun colore ripetuto
       *[false] anche colori ripetuti
    }
mastermind_colour_key = { $peg } { $colour ->
       *[Red] rosso
        [Green] verde
        [Blue] blu
        [Yellow] giallo
        [Cyan] celeste
        [Magenta] magenta
    }
mastermind_tries_left = { $tries ->
        [one] Resta { $tries } tentativo.
       *[other] Restano { $tries } tentativi.
    }
mastermind_prompt = Tentativo { $number } di { $most }
mastermind_record =
    Per { $secrets } segreti servono { $total_guesses } tentativi: in media { $mean }, al massimo { $worst }.

    Tentat.  Segreti
solve_too_many_guesses = Una partita ha al massimo { $most } tentativi.
solve_one_game = Scrivi i tentativi di una sola partita.

poker_house = Il banco
poker_holding = { $owner }: { $hand }
poker_given_up = Mano lasciata: le carte del banco restano coperte.
poker_member_gave_up = { $name } ha lasciato la mano, e le carte restano coperte.
poker_player_wins = Vince { $name }.
poker_house_wins = Vince il banco.
poker_drawn = Le mani si equivalgono: pareggio.
poker_prompt = Giro { $deal } di { $deals }: go (VADO), o die (LASCIO) per { $chips ->
        [one] { $chips } gettone
       *[other] { $chips } gettoni
    }

puzzle_sorted_row = { $tiles } a posto
puzzle_moves_made = Mosse { $moves } su { $most }
puzzle_score = Punti { $score }
puzzle_next_reshuffle = Rimescola tra { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
puzzle_moves_left = { $moves ->
        [one] Resta { $moves } mossa
       *[other] Restano { $moves } mosse
    }
puzzle_prompt = Sposta (up ↑, down ↓, left ←, right → o una tessera)
puzzle_solution = Risolto in { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    } (per ognuna, la tessera e dove va):

goose_round = Giro { $round }, tabellone { $board }
goose_in_jail = (prigione { $turns })
goose_prompt = Tira per @{ $number } { $name }, o scrivi all (fino in fondo)
goose_prompt_in_a_match = Tira per @{ $number }
goose_target_reached = Il giocatore { $player } si è fermato sull'arrivo.
goose_dice_ran_out = I tiri sono finiti.
goose_winner = { $name } (giocatore { $number })
goose_won_by = { $count ->
        [one] Vince { $winners } con { $score }.
       *[other] Vincono a pari merito { $winners } con { $score }.
    }
