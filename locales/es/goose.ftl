goose_rules =
    Cuatro fichas tiran el dado por turnos y avanzan. La casa tira sola.
    Un número suma esos miles de puntos. G (oca) repite el avance y dobla los
    puntos, B retrocede 3 y J (cárcel) cuesta tres turnos. Cuando una ficha cae
    en T (meta), se acaba y gana quien tenga más puntos. Escribe roll para
    tirar, o all para jugar hasta el final.
goose_ask_board = Tablero guardado (Enter para classic o un archivo)
goose_ask_file = Archivo del tablero (Enter si no hay)
goose_ask_players = Otros jugadores, como A,B,C (Enter para la casa)

goose_place = { $places ->
        [Named] la fila{"\u00A0"}{ $row }, columna{"\u00A0"}{ $column }
       *[AsPairs] ({ $row }, { $column })
    }
goose_walk_end = { $turned ->
        [true] , rebotando al final,
       *[false] {""}
    } hasta { $square ->
        [Goose] una oca en { goose_place }
        [Back] un retroceso en { goose_place }
       *[other] { goose_place }
    }
goose_house_for = La casa por { $name }
goose_house = La casa
goose_first_walk = { $name } saca un { $toss } y avanza{ goose_walk_end }
goose_walk_on = { $before }; luego { $toss } más{ goose_walk_end }
goose_walk_back = { $before }; { $again ->
        [true] de nuevo { $steps } atrás
       *[false] { $steps } atrás
    }{ goose_walk_end }
goose_untold_walks = { $before }; y luego { $more ->
        [one] { $more } tramo más
       *[other] { $more } tramos más
    } hasta { goose_place }
goose_turn_walked = { $walks }: { $result }.
goose_turn_lost = { $name } saca un { $toss }, pero está en la cárcel: { $left ->
        [0] sale en el próximo turno
        [one] le queda { $left } turno
       *[other] le quedan { $left } turnos
    }.
goose_whereabouts = El jugador { $player } está en { $position }; tiene { $score }.

goose_result_target = la meta, y se acaba la partida
goose_result_jail = { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } de cárcel
goose_result_endless = la cadena no acabaría nunca, así que se queda ahí
goose_result_start = la salida, sin puntos
goose_result_doubled = { $points }, el doble por la oca
goose_result_nothing = sin puntos
goose_result_points = { $points }

goose_hint_jailed = El jugador { $player } está en la cárcel: su próxima tirada no mueve nada.
goose_hint_toss = {"  "}Con { $toss }, a { goose_place }: { $result }
goose_hint =
    Ahora tira el jugador { $player }. Cada número sale 1 vez de cada 6:
    { $outcomes }
    Promedio: { $mean } puntos. Cárcel: { $jails } de 6. Meta: { $targets } de 6.

goose_two_boards = Una partida se juega en un solo tablero.
goose_name_one_board = Indica un tablero guardado o un archivo, pero no los dos.
goose_no_place = No hay sitio para { $typed }: se juega entre cuatro.
goose_name_three_others = Tú eres el jugador 1. Indica hasta tres más, separados por comas.
goose_board_name_too_long = El nombre del archivo de un tablero puede tener hasta { $most } caracteres.
goose_setup_is_damaged = No se pueden leer los jugadores, el tablero y los dados.
