goose_start_letter = S
again_doubled_label = Repite y dobla
goose_legend_back = 3 atrás
jail_label = Cárcel
target_label = Meta
spoken_pawn = El jugador { $player }, { $name }, está en la fila { $row }, columna { $column }.
spoken_goose_board = El tablero { $board }, en la ronda { $round }.
pawn_wins = gana
pawn_in_jail = cárcel: { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
pawn_is_next = le toca
goose_pitch = Cuatro fichas, una espiral y suerte.
goose_rule_turns = Cuatro fichas tiran el dado por turnos y avanzan por el camino. Tú eres el jugador 1, y la casa tira sola.
goose_rule_between_members = Cuatro fichas tiran el dado por turnos y avanzan por el camino. La casa mueve las que no son de ningún socio.
goose_rule_numbers = Una casilla con número suma o resta esos miles de puntos.
goose_rule_special_squares = La oca repite tu avance y dobla el valor de la casilla a la que llegas. La flecha te hace retroceder 3. La cárcel cuesta tres turnos.
goose_rule_end = La partida termina cuando una ficha cae justo en la bandera. Gana quien tenga más puntos, llegue quien llegue.
result_without_score = Sin puntuación.
board_label = Tablero
other_players_label = Otros jugadores
other_players_help = Hasta tres usuarios de socios o nombres de invitados, separados por comas. La casa juega por los demás.
toss_label = Tirar
last_turns_label = Los últimos turnos
roll_the_round = Jugar la ronda
to_the_end = Hasta el final
