about_club_table = In ogni gioco prendi un punto se partecipi, più uno per ogni socio che hai dietro.
about_puzzle_table = Conta il miglior punteggio in una partita finita.
best_score_label = Record
wins_label = Vittorie
fewest_moves_label = Minimo mosse
about_mastermind_table = Conta il totale dei punti: una vittoria ne dà 11, meno i tentativi.
mean_tries_label = Media tentativi
about_poker_table = Contano i gettoni vinti, meno quelli persi.
chips_label = Gettoni
hands_label = Mani
about_goose_table = Contano le vittorie sul tabellone classico.
about_tournament_table = Contano i tornei vinti.
no_leaderboard_at_address = Questa classifica non esiste.
no_games_on_dates = In queste date non ci sono partite in classifica.
no_games_so_far = Ancora nessuna partita in classifica.
leaderboards_label = Classifiche
dates_label = Date
figures_are_links = Tocca un numero per vedere da quali risultati viene.
all_time_label = Da sempre
latest_results_label = Ultimi risultati
void_results_label = Risultati invalidati
standings_of_game = Classifica: { $game }
period_between = { $since } – { $until }
period_since = Primo giorno: { $day }
period_until = Ultimo giorno: { $day }
first_day_label = Dal
last_day_label = Al
period_help = I due giorni sono compresi. Puoi lasciare vuoto l'uno o l'altro.
choose_the_dates = Scegli le date
numbered_tournament = Torneo { $id }
numbered_game = { $game }, partita { $id }
no_results_match = Non ci sono risultati del genere.
results_of_member = Risultati di { $name }
all_their_results_in_this_game = Tutti i suoi risultati in questo gioco
ask_to_void_result = { $game ->
        [tournament] Vuoi invalidare il torneo { $id } di { $name }?
        [puzzle] Vuoi invalidare la partita { $id } di { $name } al puzzle?
        [mastermind] Vuoi invalidare la partita { $id } di { $name } a Mente Maestra?
        [poker] Vuoi invalidare la partita { $id } di { $name } a poker?
        [goose] Vuoi invalidare la partita { $id } di { $name } al gioco dell'oca?
       *[other] Vuoi invalidare la partita { $id } di { $name }?
    }
result_in_rounds = { $rounds ->
        [one] { $rounds } mano vinta
       *[other] { $rounds } mani vinte
    }
no_score_after_moves = Senza punteggio dopo { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
score_after_moves = Punteggio{ "\u00a0" }{ $score } dopo { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
result_took_help = Da quel punto è continuata come allenamento: per un aiuto, una mossa annullata o la fine del giorno.
result_still_in_play = Ancora in corso: conta i punti che darebbe abbandonare adesso.
result_and_player = { $result }, di { $member }
who_voided = Invalidato da { $member }, { $at }
about_void_results = Non contano in nessuna classifica.
no_result_is_void = Nessun risultato è stato invalidato.
matches_label = Sfide
about_matches_table = Conta il livello, che parte da 1.000. Le sfide non danno punti nella classifica del circolo.
rating_label = Livello
losses_label = Sconfitte
about_daily_table = La stessa partita per tutti, da giocare una volta sola. La serie dice quanti giorni di fila ha giocato un socio.
streak_label = Serie
nobody_took_the_deal = Nessuno ha giocato la partita di questo giorno.
day_before_label = Giorno prima
day_after_label = Giorno dopo
seasons_label = Stagioni
about_seasons = Non ci sono ancora stagioni. Ogni stagione ha le sue classifiche, e ricorda i suoi campioni.
season_badge = { $status ->
       *[ahead] Futura
        [current] In corso
        [over] Finita
    }
champions_label = Campioni
season_tables_label = Classifiche
add_a_season = Aggiungi stagione
season_name_label = Nome
add_the_season = Aggiungi
remove_the_season = Togli
ask_to_remove_season = Vuoi togliere la stagione { $name }?
about_removing_a_season = Le sue partite contano ancora nella classifica «Da sempre», e puoi aggiungerla di nuovo.
club_table_tab = Circolo
