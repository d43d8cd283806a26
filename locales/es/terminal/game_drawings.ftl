mastermind_secret_line = Clave   { $secret }  { $repeats }
mastermind_repeats = { $no_repeats ->
        [true] no repite colores
       *[false] puede repetir colores
    }
mastermind_colour_key = { $peg } { $colour ->
       *[Red] rojo
        [Green] verde
        [Blue] azul
        [Yellow] amarillo
        [Cyan] celeste
        [Magenta] magenta
    }
mastermind_tries_left = { $tries ->
        [one] Queda { $tries } intento.
       *[other] Quedan { $tries } intentos.
    }
mastermind_prompt = Intento { $number } de { $most }
mastermind_record =
    { $secrets } claves llevan { $total_guesses } intentos en total: { $mean } en promedio, y { $worst } como mucho.

    Intento   Claves
solve_too_many_guesses = Una partida tiene hasta { $most } intentos.
solve_one_game = Indica los intentos de una sola partida.

poker_house = La casa
poker_holding = { $owner }: { $hand }
poker_given_up = Se dejó la mano, y las cartas de la casa quedan tapadas.
poker_member_gave_up = { $name } dejó la mano, y no se muestran las cartas.
poker_player_wins = Gana { $name }.
poker_house_wins = Gana la casa.
poker_drawn = Las manos son iguales: empate.
poker_prompt = Reparto { $deal } de { $deals }: go (VOY), o die (NO VOY) por { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }

puzzle_sorted_row = { $tiles } ordenada
puzzle_moves_made = Jugadas: { $moves } de { $most }
puzzle_score = Puntos: { $score }
puzzle_next_reshuffle = Se mezcla en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
puzzle_moves_left = { $moves ->
        [one] Queda { $moves } jugada
       *[other] Quedan { $moves } jugadas
    }
puzzle_prompt = Mueve (up ↑, down ↓, left ←, right → o una pieza)
puzzle_solution = Resuelto en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } (cada una, la pieza y hacia dónde se mueve):

goose_round = Ronda { $round }, tablero { $board }
goose_in_jail = (cárcel { $turns })
goose_prompt = Tira por @{ $number } { $name }, o escribe all (hasta el final)
goose_prompt_in_a_match = Tira por @{ $number }
goose_target_reached = El jugador { $player } cayó en la meta.
goose_dice_ran_out = Se acabaron las tiradas.
goose_winner = { $name } (jugador { $number })
goose_won_by = { $count ->
        [one] { $winners } gana con { $score } puntos.
       *[other] { $winners } comparten la victoria con { $score } puntos.
    }
