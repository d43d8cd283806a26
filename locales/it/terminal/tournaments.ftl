tournaments_column_first = Primo
tournaments_column_second = Secondo
tournaments_column_wins = Vinte
tournaments_column_draws = Pari
tournaments_column_played = Data
tournaments_column_rounds = Mani
tournaments_column_members = Soci
tournaments_column_run_by = Da chi
tournaments_cell_house = (banco)
tournaments_cell_league = { $ranked ->
        [true] campionato { $league }
       *[false] campionato { $league }, allen.
    }
tournaments_none = Non si è giocato nessun torneo.
leagues_none = Non si è giocato nessun campionato.

tournament_contest = { $trump ->
        [none] { $ace_high ->
            [true] { $game } (asso alto)
           *[false] { $game }
        }
       *[other] { $ace_high ->
            [true] { $game } (a { $trump }, asso alto)
           *[false] { $game } (a { $trump })
        }
    }
tournament_rounds = { $rounds ->
        [one] { $rounds } mano
       *[other] { $rounds } mani
    }
tournament_title = Torneo { $id }
tournament_heading = { $title }: { $contest }, { tournament_rounds }, distribuzione { $deal } ({ $counts })
tournament_column_won_by = Chi vince
tournament_column_share = Sul totale
tournament_the_house = Il banco
tournament_drawn = Pari
tournament_won_by = Vince { $name }, con { tournament_rounds } di vantaggio.
tournament_won_by_house = Vince il banco, con { tournament_rounds } di vantaggio.
tournament_tied = È un pareggio.
tournament_saved_as = Salvato come torneo { $id }.

rounds_column_round = Mano
rounds_column_first_hand = Carte del primo
rounds_column_second_hand = Carte del secondo
rounds_column_value = Vale
rounds_column_winner = Vince
rounds_won_by_first = primo
rounds_won_by_second = secondo
rounds_drawn = pari

league_title = Campionato { $id }
league_heading = { $title }: { $contest }, { tournament_rounds } a incontro, distribuzione { $deal } ({ $counts })
league_cell_outcome = { $status ->
        [Won] V
        [Lost] P
       *[other] N
    }
league_cell_void = non vale
league_won_by = { $name } vince il campionato.
league_shared_by = { $names } vincono a pari merito.

tournaments_rules =
    A ogni mano i due giocatori ricevono cinque carte da un mazzo nuovo. Vince la
    carta più alta, la più bassa, chi ha più carte uguali, o la briscola migliore.
tournaments_ask_opponent = ID dell'avversario
tournaments_ask_members = ID dei soci, separati da spazi
tournaments_ask_member = ID del socio
tournaments_ask_league = ID del campionato
tournaments_ask_id = ID del torneo
tournaments_ask_to_show_rounds = Vuoi vedere le mani?
tournaments_ask_game = Gioco di carte
tournaments_ask_trump = Briscola
tournaments_ask_rounds = Mani
tournaments_ask_deal = Distribuzione
