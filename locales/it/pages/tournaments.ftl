about_running_a_league = Tutti contro tutti, una volta sola. Se non è un allenamento, conta per ognuno.
who_plays = Chi gioca?
others_label = Altri
other_league_members_help = Questi sono i primi { $members } soci. Scrivi qui gli ID degli altri, separati da spazi.
run_a_league = Nuovo campionato
play_the_league = Gioca il campionato
about_leagues = Tutti contro tutti: un torneo per ogni coppia di soci.
no_league_played = Non si è ancora giocato nessun campionato.
league_of_members = Campionato con { $members ->
        [one] { $members } socio
       *[other] { $members } soci
    }
member_and_figure = { $name }: { $figure }
no_tournaments_behind = Nessuno.
league_label = Campionato
practice_league_label = Campionato di allenamento
all_leagues_label = Tutti i campionati
about_practice_league = La chiave o le regole sono state scelte, quindi non conta in nessuna classifica.
standings_label = Classifica
cross_table_label = Scontri diretti
about_cross_table = Le mani vinte e perse dal socio di ogni riga contro quello di ogni colonna.
void_meeting = non vale
list_title_of_member = { $kind ->
       *[tournaments] Tornei di { $name }
        [leagues] Campionati di { $name }
    }
everyones_label = Di tutti
only_mine_label = Solo i miei
card_game_title = { CAPITALISED(card_game) }
card_game = { $game ->
       *[highest] carta alta
        [lowest] carta bassa
        [equal] carte uguali
        [briscola] briscola
    }
choice_of_highest = Carta alta: vince la più alta
choice_of_lowest = Carta bassa: vince la più bassa
choice_of_equal = Carte uguali: vince chi ne ha di più
choice_of_briscola = Briscola: vince la briscola più alta
game_label = Gioco
trump_label = Briscola
trump_choice = { CAPITALISED(trump_suit) }
trump_suit = { $trump ->
       *[hearts] cuori
        [diamonds] quadri
        [clubs] fiori
        [spades] picche
    }
rounds_label = Mani
dealing_label = Distribuzione
five_at_a_time = In blocco
one_each_in_turn = Alternata
practice_options_label = Opzioni di allenamento
the_ace_is_high = L'asso è la carta più alta
tournament_seed_help = Con la stessa chiave escono le stesse mani.
rounds_of_game = { $rounds ->
        [one] { $rounds } mano
       *[other] { $rounds } mani
    } a { card_game }
term_trumps = briscola a { trump_suit }
term_ace_high = asso alto
about_tournaments = Due giocatori, e il mazzo rimescolato a ogni mano.
run_a_tournament = Nuovo torneo
no_tournament_played = Non si è ancora giocato nessun torneo.
against_label = Contro
opponent_help = L'ID di un socio, o vuoto per il banco. In classifica cambiano solo i tuoi punti.
deal_button = Dai le carte
winner_title = Vince { $name }
a_tie_label = Pareggio
all_tournaments_label = Tutti i tornei
run_another_label = Un altro torneo
see_its_league = Vedi il campionato
first_rounds_title = { $rounds ->
        [one] La prima mano
       *[other] Le prime { $rounds } mani
    }
the_rounds_label = Le mani
worth_of_hand = Vale { $value }
hand_wins_badge = Vince
draw_label = Pari
