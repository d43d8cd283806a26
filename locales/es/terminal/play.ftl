play_ask_game = Juego
play_choice = { $game ->
        [mastermind] Mente Maestra
        [goose] Oca
        [poker] Póquer
        [puzzle] Puzle
        [tournament] Torneo
       *[other] { CAPITALISED($game) }
    }
play_ask_game_id = N.º de partida
play_no_open_game = No tienes ninguna partida en curso.
play_start_one = Empieza una con `circolo play GAME`.
menu_no_open_game = No tienes ninguna partida en curso. Elige p para empezar una.

play_commands = También puedes escribir hint (pista), undo (deshacer), resign (abandonar), rules (reglas) o q para salir: la partida se guarda.
play_game_saved = La partida { $id } quedó guardada. Sigue con «Continuar» en el menú, o con `circolo resume { $id }`.
play_again = ¿Otra partida?
play_enter_deals_again = Enter reparte otra mano; q sale

keys_ask_resign = ¿Abandonar esta partida?
keys_ask_resign_and_deal = ¿Abandonar esta partida y empezar otra?
keys_move_undone = Se deshizo la última jugada.
keys_ask_decline = ¿Rechazar este desafío?

game_counts_void = anulado: { $reason }
game_counts_ranked = oficial
game_counts_practice = práctica
game_counts_as_resigned = como abandono
game_counts_as_resigned_at = como abandono con { $score }
game_heading = { $title }, partida { $id } ({ $counts })
game_heading_helped = { $title }, partida { $id } (cuenta como abandono; el resto es práctica)
game_heading_helped_at = { $title }, partida { $id } (abandono con { $score }; el resto es práctica)
game_outcome = { $status ->
        [Won] Victoria
        [Lost] Derrota
        [Drawn] Empate
       *[Resigned] Abandono
    } tras { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
game_final_score = Puntuación: { $score }.
game_no_score = Sin puntuación.
game_moves_unplayed = { $is_over ->
        [true] Sin jugar, porque terminó la partida: { $moves }
       *[false] Sin jugar, porque el azar cambió la posición: { $moves }
    }

games_column_moves = Jugadas
games_column_last_played = Última vez
games_cell_status = { $status ->
       *[Open] en curso
        [Won] victoria
        [Lost] derrota
        [Drawn] empate
        [Resigned] abandono
    }
games_none = No hay partidas así.
replay_column_turn = Turno
replay_column_move = Jugada
replay_column_told = Qué pasó
replay_no_moves = No se ha hecho ninguna jugada.
