results_column_member = Socio
results_column_begun = Inizio
results_column_was = Era
results_column_reason = Motivo
results_until_helped = fino all'aiuto
results_none = Non ci sono risultati del genere.
results_none_void = Nessun risultato è stato invalidato.

record_of_removed = { $member }, non più nel circolo
record_in_club_table = Classifica del circolo: posizione { $rank }, con { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }.
record_only_in_matches = Non è ancora nella classifica del circolo.
record_in_matches = Sfide: posizione { $rank }, livello { $rating } dopo { $matches ->
        [one] { $matches } sfida
       *[other] { $matches } sfide
    }.
record_unranked = Ancora nessuna partita in classifica.
record_in_game = pos. { $rank }: { $figures }
record_figure = { $figure ->
       *[Games] partite { $amount }
        [Hands] mani { $amount }
        [Played] giocati { $amount }
        [Wins] vittorie { $amount }
        [Won] vinti { $amount }
        [Draws] pareggi { $amount }
        [Drawn] pari { $amount }
        [Lost] persi { $amount }
        [Points] punti { $amount }
        [Chips] gettoni { $amount }
        [RoundsWon] mani vinte { $amount }
        [BestScore] record { $amount }
        [FewestMoves] min. mosse { $amount }
        [MeanTries] media tent. { $amount }
    }
record_recent_games = Ultime partite

seasons_column_name = Stagione
seasons_column_since = Dal
seasons_column_until = Al
seasons_column_champions = Campioni
season_status = { $status ->
       *[Ahead] futura
        [Current] in corso
        [Over] finita
    }
season_champions = { $table }: { $names }
seasons_none = Non ci sono stagioni.
season_added = Aggiunta la stagione { $name }: { $since } – { $until }.
season_removed = Tolta la stagione { $name }. Le sue partite contano ancora.
menu_seasons = Stagioni
menu_list_seasons = Elenco stagioni
menu_season_table = Classifica stagione
menu_add_season = Aggiungi stagione
menu_remove_season = Togli stagione
season_ask_name = Stagione
season_ask_new_name = Nome
season_ask_since = Primo giorno
season_ask_until = Ultimo giorno

standings_daily_choice = { $game } del giorno
standings_ask_day = Giorno, come oggi, ieri o 2027-05-01
standings_ask_leaderboard = Classifica
standings_ask_member = ID del socio
standings_ask_result = ID del risultato da invalidare (Invio per nessuno)
standings_ask_reason = Motivo
standings_not_listed = { $id } non è tra questi risultati.
