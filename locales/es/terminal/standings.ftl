results_column_member = Socio
results_column_begun = Inicio
results_column_was = Era
results_column_reason = Motivo
results_until_helped = hasta la ayuda
results_none = No hay resultados así.
results_none_void = No hay resultados anulados.

record_of_removed = { $member }, de baja
record_in_club_table = { $points ->
        [one] Clasificación del club: puesto { $rank }, con { $points } punto.
       *[other] Clasificación del club: puesto { $rank }, con { $points } puntos.
    }
record_only_in_matches = Aún no está en la clasificación del club.
record_in_matches = { $matches ->
        [one] Desafíos: puesto { $rank }, con nivel { $rating } tras { $matches } desafío.
       *[other] Desafíos: puesto { $rank }, con nivel { $rating } tras { $matches } desafíos.
    }
record_unranked = Aún no hay partidas oficiales.
record_in_game = puesto { $rank }: { $figures }
record_figure = { $figure ->
       *[Games] partidas { $amount }
        [Hands] manos { $amount }
        [Played] jugados { $amount }
        [Wins] victorias { $amount }
        [Won] ganados { $amount }
        [Draws] empates { $amount }
        [Drawn] empates { $amount }
        [Lost] perdidos { $amount }
        [Points] puntos { $amount }
        [Chips] fichas { $amount }
        [RoundsWon] rondas ganadas { $amount }
        [BestScore] récord { $amount }
        [FewestMoves] mínimo de jugadas { $amount }
        [MeanTries] promedio de intentos { $amount }
    }
record_recent_games = Últimas partidas

seasons_column_name = Temporada
seasons_column_since = Primer día
seasons_column_until = Último día
seasons_column_champions = Campeones
season_status = { $status ->
       *[Ahead] próxima
        [Current] actual
        [Over] terminada
    }
season_champions = { $table }: { $names }
seasons_none = No hay temporadas.
season_added = La temporada { $name } va del { $since } al { $until }.
season_removed = Se quitó la temporada { $name }. Sus partidas siguen contando.
menu_seasons = Temporadas
menu_list_seasons = Ver temporadas
menu_season_table = Ver clasificación
menu_add_season = Añadir temporada
menu_remove_season = Quitar temporada
season_ask_name = Temporada
season_ask_new_name = Nombre
season_ask_since = Primer día
season_ask_until = Último día

standings_daily_choice = { $game } del día
standings_ask_day = Día
standings_ask_leaderboard = Clasificación
standings_ask_member = Usuario del socio
standings_ask_result = N.º del resultado que quieres anular (Enter para ninguno)
standings_ask_reason = Motivo
standings_not_listed = { $id } no es uno de estos resultados.
