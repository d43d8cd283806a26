seed_rule = Una semilla tiene de 1 a { $most } caracteres, y ninguno de control.
seed_example = Vale cualquier texto corto, como viernes.
game_has_no_option = { $game } no tiene la opción { $typed }.
game_takes_options = Admite { $options }.
game_option_name = { $field }
    .terminal = --{ $name }
game_option_takes_text = La opción { $typed } lleva un texto.
game_option_is_a_switch = La opción { $typed } lleva true o false.
correct_the_option = Revisa lo que pediste y prueba otra vez.
game_like_with_options = Una partida que repite otra usa sus mismas opciones.
name_game_or_options = Indica la partida anterior o las opciones, pero no las dos cosas.
game_of_another_kind = La partida { $id } es de { $found }, no de { $wanted }.
name_game_of_same_kind = Indica una partida anterior del mismo juego.
game_file_only_on_command_line = Solo en la línea de comandos se puede empezar una partida desde un archivo.
choose_a_saved_board = Elige un tablero guardado.

leave_the_options_out = Quita las demás opciones.

game_has_no_daily_deal = { $game } no tiene partida del día.
games_with_daily_deals = Elige { $games }.
daily_deal_with_options = La partida del día es igual para todos, así que no admite más opciones.
daily_deal_is_hidden = La partida { $id } es la del día, y no se puede ver hasta que termines la tuya.
finish_your_daily_deal = Juégala hasta el final, o vuelve a mirar mañana.
    .terminal = Juégala con `circolo play { $game } --daily`, o vuelve a mirar mañana.
share_daily_title = { $game } del día, { $day }
share_daily_result = { $name } { $status ->
        [Won] ganó en
        [Lost] perdió tras
       *[Resigned] abandonó tras
    } { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }. Puntuación: { $score }.
share_daily_streak = { $days } días seguidos.

no_game_of_yours = No tienes ninguna partida { $id }.
game_belongs_to = La partida { $id } es de { $owner }.
see_your_games = Mira la lista de tus partidas.
    .terminal = Mira tus partidas con `circolo games`.
game_has_only_moves = Esta partida solo tiene { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
choose_a_turn = Elige un turno del 0 al { $last }.

game_is_over = Esta partida ya terminó, { $status ->
        [Won] con victoria
        [Lost] con derrota
        [Drawn] en empate
       *[Resigned] por abandono
    }.
start_another_game = Empieza una partida nueva.
    .terminal = Empieza otra con `circolo play { $game }`.
too_many_moves_at_once = Se admiten hasta { $most } jugadas de una vez.
send_fewer_moves = Envíalas en grupos más pequeños.
no_move_given = Falta la jugada.
give_a_move = Indica al menos una.
one_move_is_illegal = La jugada { $number } de { $count } no vale, así que no se hizo ninguna: { $problem }
no_move_to_undo = No hay ninguna jugada que deshacer.
make_a_move_first = Haz antes una jugada.
hint_gives_game_up = Si pides una pista, esta partida oficial cuenta como abandonada y sigues jugando para practicar.
undo_gives_game_up = Si deshaces una jugada, esta partida oficial cuenta como abandonada y sigues jugando para practicar.

game_at_other_turn = La partida { $id } va por el turno { $turn }, no por el { $seen }: se jugó en otro sitio.
game_not_as_seen = La partida { $id } no está como la dejaste: se jugó en otro sitio.
game_changed_just_now = La partida { $id } acaba de cambiar: se jugó en otro sitio.
game_gone_back_to_backup = La partida { $id } ha vuelto a como estaba en una copia de seguridad.
look_at_game_again = Vuelve a mirar la partida.

game_has_other_seats = En este juego, el número de jugadores no puede ser { $count }.
game_has_no_chance = En este juego no interviene el azar.
events_end_before_chance = Los sucesos terminan antes de que intervenga el azar.
not_a_game_event = { $typed } no es un suceso.
game_event_out_of_place = El suceso { $event } está fuera de lugar.
