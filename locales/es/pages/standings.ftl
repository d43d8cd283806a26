about_club_table = En cada juego: un punto por jugar, y otro por cada socio que quede detrás de ti.
about_puzzle_table = Por la mejor puntuación en una partida terminada.
best_score_label = Récord
wins_label = Victorias
fewest_moves_label = Mín. jugadas
about_mastermind_table = Por el total de puntos: ganar da 11, menos uno por cada intento.
mean_tries_label = Prom. intentos
about_poker_table = Por las fichas ganadas, menos las perdidas.
chips_label = Fichas
hands_label = Manos
about_goose_table = Por las victorias en el tablero clásico.
about_tournament_table = Por los torneos ganados.
no_leaderboard_at_address = Esa clasificación no existe.
no_games_on_dates = No se jugaron partidas oficiales en estas fechas.
no_games_so_far = Aún no se han jugado partidas oficiales.
leaderboards_label = Clasificaciones
dates_label = Fechas
figures_are_links = Toca una cifra para ver de dónde sale.
all_time_label = Desde siempre
latest_results_label = Últimos resultados
void_results_label = Resultados anulados
standings_of_game = Clasificación: { $game }
period_between = Del { $since } al { $until }
period_since = Desde el { $day }
period_until = Hasta el { $day }
first_day_label = Desde
last_day_label = Hasta
period_help = Cuentan los dos días, y puedes dejar cualquiera en blanco.
choose_the_dates = Elegir las fechas
numbered_tournament = Torneo { $id }
numbered_game = { $game }, partida { $id }
no_results_match = No hay resultados así.
results_of_member = Resultados de { $name }
all_their_results_in_this_game = Todos sus resultados en este juego
ask_to_void_result = { $game ->
        [tournament] ¿Anular el torneo { $id } de { $name }?
        [puzzle] ¿Anular la partida { $id } de { $name } en el puzle?
        [mastermind] ¿Anular la partida { $id } de { $name } en Mente Maestra?
        [poker] ¿Anular la partida { $id } de { $name } en el póquer?
        [goose] ¿Anular la partida { $id } de { $name } en el juego de la oca?
       *[other] ¿Anular la partida { $id } de { $name }?
    }
result_in_rounds = { $rounds ->
        [one] { $rounds } ronda ganada
       *[other] { $rounds } rondas ganadas
    }
no_score_after_moves = Sin puntuación tras { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
score_after_moves = Puntuación:{ "\u00a0" }{ $score } tras { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
result_took_help = En ese punto se pidió una pista, se deshizo una jugada o terminó el día. El resto fue práctica.
result_still_in_play = Sigue en curso: cuenta con los puntos que daría abandonar.
result_and_player = { $result }, de { $member }
who_voided = Lo anuló { $member } el { $at }
about_void_results = No cuentan en ninguna clasificación.
no_result_is_void = No hay resultados anulados.
matches_label = Desafíos
about_matches_table = Por el nivel, que empieza en 1000. Los desafíos no dan puntos en la clasificación del club.
rating_label = Nivel
losses_label = Derrotas
about_daily_table = Todos tuvieron la misma partida y una sola oportunidad. La racha son los días seguidos que ha jugado un socio.
streak_label = Racha
nobody_took_the_deal = Nadie ha jugado la partida de este día.
day_before_label = Día anterior
day_after_label = Día siguiente
seasons_label = Temporadas
about_seasons = Aún no hay temporadas. Cada temporada tiene sus propias clasificaciones y sus campeones.
season_badge = { $status ->
       *[ahead] Próxima
        [current] Actual
        [over] Terminada
    }
champions_label = Campeones
season_tables_label = Clasificaciones
add_a_season = Añadir temporada
season_name_label = Nombre
add_the_season = Añadir la temporada
remove_the_season = Quitar
ask_to_remove_season = ¿Quitar la temporada { $name }?
about_removing_a_season = Sus partidas siguen contando en «Desde siempre», y se puede volver a añadir.
club_table_tab = General
