card_unknown = No hay ninguna carta llamada { $typed }.
card_rule = Escribe el valor (A, 2 a 10, J, Q, K) y luego el palo (H corazones, D diamantes, C tréboles, S picas), como en 10H, o el nombre en inglés, como ten of hearts.
card_named_twice = La carta { $code } ({ $name }) aparece dos veces.
card_one_of_each = En la baraja solo hay una de cada.
cards_not_a_hand = Una mano tiene { $size } cartas, y esta tiene { $found }.
cards_name_five = Indica cinco cartas, como AS KH 10D 4C 2S.
cards_deck_runs_out = { $count ->
        [one] No se puede sacar { $count } carta: la baraja solo tiene { $left }.
       *[other] No se pueden sacar { $count } cartas: la baraja solo tiene { $left }.
    }
cards_draw_at_most = Saca { $left } como máximo.
card_in_brief = { $rank }{ $suit ->
       *[Hearts] ♥
        [Diamonds] ♦
        [Clubs] ♣
        [Spades] ♠
    }

cards_rank = { $rank ->
        [11] jota
        [12] reina
        [13] rey
        [14] as
       *[other] { $rank }
    }
cards_top = carta alta ({ cards_rank })
cards_pair = pareja de { $rank ->
        [11] jotas
        [12] reinas
        [13] reyes
        [14] ases
       *[other] { $rank }
    }
cards_triple = trío de { $rank ->
        [11] jotas
        [12] reinas
        [13] reyes
        [14] ases
       *[other] { $rank }
    }
cards_flush = color
cards_four_of_a_kind = póquer

cards_trump_needed = La brisca necesita un palo de triunfo.
cards_choose_a_trump = Elige corazones, diamantes, tréboles o picas.
    .terminal = Elige hearts (corazones), diamonds (diamantes), clubs (tréboles) o spades (picas), como en --trump hearts.
cards_has_no_trump = El juego { $game } no tiene palo de triunfo.
cards_leave_trump_out = Quita el triunfo, o juega a la brisca.
