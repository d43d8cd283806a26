standings_period_backwards = Il periodo comincia ({ $since }) dopo la sua fine ({ $until }).
standings_earlier_date_first = Metti la prima data come inizio (since) e l'ultima come fine (until).
standings_figure_needs_both = Una voce della classifica riguarda un solo socio, in un solo gioco.
standings_name_both = Indica anche il gioco e il socio.
standings_two_periods = Una classifica copre un periodo, una stagione o una partita del giorno, non più cose insieme.
standings_name_one_period = Scegline una sola.
standings_daily_needs_a_game = Quella classifica non ha la partita del giorno.

only_admin_sets_seasons = Solo un amministratore può aggiungere o togliere una stagione.
no_such_season = La stagione { $typed } non esiste.
see_the_seasons = Guarda l'elenco delle stagioni.
    .terminal = Le trovi con `circolo season list`.
season_exists = C'è già una stagione { $name }.
choose_another_season_name = Scegli un altro nome, o prima togli quella.
too_many_seasons = Un circolo può avere al massimo { $most } stagioni.
remove_an_old_season = Prima togline una vecchia.

void_no_such_result = { $is_game ->
        [true] La partita { $id } non ha un risultato in classifica.
       *[false] Il torneo { $id } non ha un risultato in classifica.
    }
void_check_the_id = Controlla l'ID. Gli allenamenti non contano mai, quindi non serve invalidarli.
void_already = { $is_game ->
        [true] Il risultato della partita { $id } è già invalidato: { $reason }
       *[false] Il risultato del torneo { $id } è già invalidato: { $reason }
    }
void_see_the_list = Guarda l'elenco dei risultati invalidati.
    .terminal = Trovi i risultati invalidati con `circolo void list`.
