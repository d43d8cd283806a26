outcome_badge = { $status ->
       *[open] En curso
        [won] Victoria
        [lost] Derrota
        [drawn] Empate
        [resigned] Abandono
    }
void_for_reason = Anulado: { $reason }
ranked_label = Oficial
counts_as_resigned = Como abandono
counts_as_resigned_at = Como abandono ({ $score })
ask_to_void = ¿Anular este resultado?
reason_label = Motivo
void_reason_help = Queda anotado, y lo pueden ver todos los socios.
void_the_result = Anular el resultado
result_is_now_void = Se anuló el resultado y se corrigió la clasificación.
void_button = Anular
about_practice_games = Si eliges el reparto, las reglas o el tablero, la partida es de práctica y no cuenta para la clasificación.
game_seed_help = Cualquier texto corto. La misma semilla da la misma partida.
game_options_title = { $game }: opciones
start_label = Empezar
rules_and_options = Reglas y opciones
game_verdict = { $status ->
        [won] ¡Ganaste!
        [lost] Perdiste.
        [drawn] Empate.
       *[resigned] Abandonaste esta partida.
    }
game_as_it_stands = Así está ahora la partida.
go_on_as_practice = ¿Seguir como práctica?
about_taking_help = Si pides una pista o deshaces, la partida cuenta en la clasificación como abandonada en este punto. Sigues jugando para practicar.
show_the_hint = Ver la pista
undo_label = Deshacer
the_last_move_is_taken_back = Se deshizo la última jugada.
resign_this_game = ¿Abandonar esta partida?
about_resigning = Termina aquí, y no podrás retomarla.
resign_label = Abandonar
hint_label = Pista
new_game_label = Otra partida
replay_label = Repetición
ranked_game_label = Partida oficial
new_game_with_options = Partida con opciones
how_to_play = Cómo se juega
start_a_game = Empezar partida
options_label = Opciones
continue_label = Continuar
history_label = Historial
tournaments_pitch = Muchas rondas de cartas en un momento.
open_games_label = Partidas en curso
no_games_in_history = Aún no hay partidas.
all_label = Todas
games_of_member = Partidas de { $member }
moves_so_far = { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
result_in_points = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
spoken_card = { $rank ->
        [A] as
        [J] jota
        [Q] reina
        [K] rey
       *[other] { $rank }
    } de { $suit ->
       *[hearts] corazones
        [diamonds] diamantes
        [clubs] tréboles
        [spades] picas
    }
spoken_hidden_card = una carta tapada
move_label = Jugada
replay_position = Jugada { $move } de { $moves }
replay_at_start = El comienzo.
replay_at_move = Jugada { $move } de { $moves }.
replay_ending = { outcome_badge }: { $result }
pause_label = Pausa
play_button = Ver
replay_title = { $game }: repetición
back_label = Atrás
next_label = Adelante
