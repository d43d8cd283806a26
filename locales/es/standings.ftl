standings_period_backwards = El periodo empieza el { $since }, después de terminar el { $until }.
standings_earlier_date_first = Pon la primera fecha en «Desde» (since) y la última en «Hasta» (until).
standings_figure_needs_both = Cada cifra es de un socio, en un juego.
standings_name_both = Indica también el juego y el socio.
standings_two_periods = Una clasificación abarca unas fechas, una temporada o una partida del día, pero no varias cosas a la vez.
standings_name_one_period = Indica solo una.
standings_daily_needs_a_game = Esa clasificación no tiene partida del día.

only_admin_sets_seasons = Solo un administrador puede añadir o quitar una temporada.
no_such_season = No existe la temporada { $typed }.
see_the_seasons = Mira la lista de temporadas.
    .terminal = Puedes verlas con `circolo season list`.
season_exists = Ya existe la temporada { $name }.
choose_another_season_name = Elige otro nombre, o quita antes esa temporada.
too_many_seasons = Un club puede tener hasta { $most } temporadas.
remove_an_old_season = Quita antes alguna antigua.

void_no_such_result = { $is_game ->
        [true] La partida { $id } no tiene resultado oficial.
       *[false] El torneo { $id } no tiene resultado oficial.
    }
void_check_the_id = Revisa el número. La práctica nunca cuenta, así que no hace falta anularla.
void_already = { $is_game ->
        [true] El resultado de la partida { $id } ya está anulado: { $reason }
       *[false] El resultado del torneo { $id } ya está anulado: { $reason }
    }
void_see_the_list = Mira la lista de resultados anulados.
    .terminal = Mira lo anulado con `circolo void list`.
