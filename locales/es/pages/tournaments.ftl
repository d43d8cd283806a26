about_running_a_league = Juegan todos contra todos, una vez. Cuenta para todos, salvo que sea de práctica.
who_plays = ¿Quién juega?
others_label = Otros
other_league_members_help = Estos son los primeros { $members } socios. Escribe aquí los usuarios de los demás, separados por espacios.
run_a_league = Organizar una liga
play_the_league = Jugar la liga
about_leagues = Cada socio juega un torneo contra cada uno de los demás.
no_league_played = Aún no se ha jugado ninguna liga.
league_of_members = Liga de { $members ->
        [one] { $members } socio
       *[other] { $members } socios
    }
member_and_figure = { $name }: { $figure }
no_tournaments_behind = Ninguno.
league_label = Liga
practice_league_label = Liga de práctica
all_leagues_label = Todas las ligas
about_practice_league = Se eligió su reparto o sus reglas, así que no cuenta en ninguna clasificación.
standings_label = Clasificación
cross_table_label = Cara a cara
about_cross_table = Las rondas que el socio de cada fila ganó y perdió contra el de cada columna.
void_meeting = anulado
list_title_of_member = { $kind ->
       *[tournaments] Torneos de { $name }
        [leagues] Ligas de { $name }
    }
everyones_label = De todos
only_mine_label = Solo lo mío
card_game_title = { CAPITALISED(card_game) }
card_game = { $game ->
       *[highest] carta alta
        [lowest] carta baja
        [equal] iguales
        [briscola] brisca
    }
choice_of_highest = Carta alta: gana la más alta
choice_of_lowest = Carta baja: gana la más baja
choice_of_equal = Iguales: gana quien tiene más cartas iguales
choice_of_briscola = Brisca: gana el triunfo más alto
game_label = Juego
trump_label = Triunfo
trump_choice = { CAPITALISED(trump_suit) }
trump_suit = { $trump ->
       *[hearts] corazones
        [diamonds] diamantes
        [clubs] tréboles
        [spades] picas
    }
rounds_label = Rondas
dealing_label = Reparto
five_at_a_time = De 5 en 5
one_each_in_turn = De 1 en 1
practice_options_label = Opciones de práctica
the_ace_is_high = El as es la carta más alta
tournament_seed_help = La misma semilla da las mismas rondas.
rounds_of_game = { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } de { card_game }
term_trumps = triunfo: { trump_suit }
term_ace_high = as alto
about_tournaments = Dos jugadores, y en cada ronda se baraja de nuevo.
run_a_tournament = Jugar un torneo
no_tournament_played = Aún no se ha jugado ningún torneo.
against_label = Contra
opponent_help = El usuario de un socio, o en blanco para jugar contra la casa. Solo cambia tu clasificación.
deal_button = Repartir
winner_title = Gana { $name }
a_tie_label = Empate
all_tournaments_label = Todos los torneos
run_another_label = Jugar otro
see_its_league = Ver su liga
first_rounds_title = { $rounds ->
        [one] La primera ronda
       *[other] Las primeras { $rounds } rondas
    }
the_rounds_label = Las rondas
worth_of_hand = Vale { $value }
hand_wins_badge = Gana
draw_label = Empate
