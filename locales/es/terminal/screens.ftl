key_move = ↑↓ mover
key_move_on_map = ↑↓←→ mover
key_scroll = ↑↓ ver más
key_choose = Enter elegir
key_go_on = Enter seguir
key_back = Esc volver
key_quit = Esc salir
key_yes = s sí
key_no = n no
key_next_vehicle = Tab otro vehículo
key_book = Enter reservar
key_change_booking = Enter cambiar
key_details = i info
key_more = m más
key_absent = - ausente
key_slide = ↑↓←→ mover
key_pegs = RGBYCM poner
key_change_peg = ↑↓←→ cambiar
key_guess = Enter probar
key_go = g VOY
key_die = d NO VOY
key_toss = Enter tirar
key_to_the_end = a hasta el final
key_which_game = ←→ juego
key_play = Enter jugar
key_accept = y aceptar
key_decline = x rechazar
key_hint = h pista
key_undo = u deshacer
key_resign = x abandonar
key_new_game = { $is_a_match ->
        [true] n revancha
       *[false] n nueva
    }
key_options = o opciones
key_rules = ? reglas
key_leave_game = { $is_open ->
        [true] q guardar y salir
       *[false] q salir
    }

screen_is_working = Un momento… Ctrl-C lo detiene.
screen_is_cut_off = Sin conexión
screen_typed = { $fits ->
        [true] Escribiste: { $typed }
       *[false] Nada coincide con: { $typed }
    }
screen_yes_or_no = { $is_yes ->
        [true] Sí
       *[false] No
    }
screen_nothing_to_pick = No hay nada que elegir.
screen_rules = Reglas
label_and_value = { $label }: { $value }

home_menu = Menú
home_not_logged_in = No has entrado
home_welcome = ¡Hola!
home_welcome_text =
    Reserva en los viajes del club y disfruta de sus cinco juegos.
    {" "}
    Elige con las flechas, o escribe un número, y pulsa Enter.
    {" "}
    Con lector de pantalla, ábrelo así:
    circolo --plain
home_next_seat = Tu próximo asiento
home_no_seat = No tienes ninguno. Mira en «Viajes».
home_trip = { CAPITALISED($trip) }
home_notices = { $unread ->
        [0] Avisos
       *[other] Avisos ({ $unread } sin leer)
    }
home_no_notices = No hay nada sin leer.
home_notice = Aviso
home_notice_text = { $is_urgent ->
        [true] Urgente: { $text }
       *[false] { $text }
    }
home_ask_about_notice = ¿Qué quieres hacer?
home_dismiss = Marcar como leído
home_open_subject = { $is_a_game ->
        [true] Abrir la partida
       *[false] Abrir el viaje
    }
home_games = Partidas que te esperan
home_no_games = Ninguna. Empieza una en «Jugar».

rides_no_trips = Aún no hay ninguno. Al añadir un vehículo, ya se puede reservar en él.
trip_when = { $at }
trip_when_and_state = { CAPITALISED($when) }, { $state }
trip_state_called_off = cancelado
trip_state_left = { $under_way ->
        [true] en camino
       *[false] ya salió
    }
trip_state_opens = reservas desde el { $at }
trip_state_closed = reservas cerradas; { $room }
trip_ask_about_booking = ¿Qué hacemos con esta reserva?
trip_ask_what_to_do = ¿Qué hacemos con este viaje?
place_in_brief = { $passenger }: asiento { $seat } de { $vehicle }
place_in_brief_waiting = { $passenger }: puesto { $place } de la lista de espera
vehicle_in_brief = { $number } ({ $kind }, { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    })
plan_ask_seat = { $is_taken ->
        [true] ¿Con qué asiento se intercambia?
       *[false] ¿Qué asiento?
    }
plan_waiting_list = Lista de espera
plan_join_the_line = Anotarse en la lista
plan_is_full = No hay asientos libres. El que se libere será para el primero de la lista.
plan_is_waiting = { $passenger } está esperando asiento.
plan_empty_seat = El asiento { $seat } de { $vehicle } { $is_kept ->
        [true] está apartado: solo lo dan los organizadores.
       *[false] { $is_held ->
            [true] está guardado para quienes esperan.
           *[false] está libre.
        }
    }
plan_taken_seat = Asiento { $seat } de { $vehicle }: { $facts }
entry_in_brief = { $day }, { $name }, { $amount }: { $text }
ask_which_booking = Reserva
door_seat = { $seat } de { $vehicle }
door_owes = debe { $amount }

play_about = { $game ->
        [mastermind] Descubre cuatro fichas en diez intentos
        [goose] Una carrera de cuatro fichas
        [poker] VOY o NO VOY, contra la casa
        [puzzle] Desliza 24 piezas hasta ordenarlas
        [tournament] Ronda tras ronda, con cinco cartas
       *[other] {""}
    }
play_about_an_open_game = Partida { $id } en curso: Enter la continúa, y n empieza otra
play_about_a_match = Un desafío, que cada cual juega cuando puede
play_about_the_daily_deal = Una vez al día, la misma partida para todos
play_choose_a_game_first = Ponte primero sobre uno de los juegos.
game_in_brief = { $title }, partida { $id }, { $moves ->
        [0] aún sin jugadas
        [one] con { $moves } jugada
       *[other] con { $moves } jugadas
    }
game_in_brief_waiting = { $title }, partida { $id }, esperando a { $names }
options_title = Opciones
options_question = Opciones de la nueva partida
options_start = Empezar la partida
options_seed = Una semilla: el mismo texto da el mismo reparto (práctica)
tournament_tab = { $game ->
        [highest] Carta alta
        [lowest] Carta baja
        [equal] Iguales
       *[briscola] Brisca
    }
tournament_against_the_house = la casa
tournament_terms = { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } contra { $against }, reparto { $deal }{ $trump ->
        [none] {""}
       *[other] , triunfo { $trump }
    }{ $has_seed ->
        [true] , con semilla
       *[false] {""}
    }
tournament_not_yet_played = Pulsa Enter para repartir.
tournament_in_brief = { $day }, { $contest }: { $first } contra { $second }
ask_which_opponent = Rival
key_withdraw = x retirarse
keys_ask_withdraw = ¿Retirarte de este desafío?
