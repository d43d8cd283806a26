goose_rules =
    Quattro pedine tirano il dado a turno e avanzano. Il banco tira da solo.
    I numeri sono migliaia di punti. G (oca) ripete i passi e raddoppia i punti,
    B manda indietro di 3, J (prigione) costa tre turni. Quando una pedina si
    ferma su T, vince chi ha più punti.
    Scrivi roll (tira) o all (gioca fino in fondo).
goose_ask_board = Tabellone salvato (Invio per classic o per un file)
goose_ask_file = File del tabellone (Invio per nessuno)
goose_ask_players = Altri giocatori, come A,B,C (Invio per il banco)

goose_place = { $places ->
        [Named] riga{"\u00A0"}{ $row } colonna{"\u00A0"}{ $column }
       *[AsPairs] ({ $row }, { $column })
    }
goose_walk_end = { $turned ->
        [true] , rimbalzando in fondo,
       *[false] {""}
    } fino { $square ->
        [Goose] all'oca in { goose_place }
        [Back] alla casella «indietro» in { goose_place }
       *[other] a { goose_place }
    }
goose_house_for = Banco per { $name }
goose_house = Banco
goose_first_walk = { $name } fa { $toss } e va{ goose_walk_end }
goose_walk_on = { $before }, ancora { $toss }{ goose_walk_end }
goose_walk_back = { $before }, { $again ->
        [true] di nuovo indietro di { $steps }
       *[false] indietro di { $steps }
    }{ goose_walk_end }
goose_untold_walks = { $before }, poi { $more ->
        [one] ancora { $more } spostamento
       *[other] altri { $more } spostamenti
    } fino a { goose_place }
goose_turn_walked = { $walks }: { $result }.
goose_turn_lost = { $name } fa { $toss } ma è in prigione: { $left ->
        [0] esce al prossimo turno
        [one] ancora { $left } turno
       *[other] ancora { $left } turni
    }.
goose_whereabouts = Il giocatore { $player } è in { $position }; punteggio: { $score }.

goose_result_target = è l'arrivo, e la partita finisce
goose_result_jail = in prigione per { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }
goose_result_endless = la catena non finirebbe mai, quindi resta lì
goose_result_start = è la partenza, niente punti
goose_result_doubled = { $points }, con il raddoppio dell'oca
goose_result_nothing = niente punti
goose_result_points = { $points }

goose_hint_jailed = Il giocatore { $player } è in prigione: al prossimo tiro non si muove.
goose_hint_toss = {"  "}{ $toss } porta a { goose_place }: { $result }
goose_hint =
    Tocca al giocatore { $player }. Ogni numero del dado esce 1 volta su 6:
    { $outcomes }
    In media { $mean } punti. Prigione: { $jails } su 6. Arrivo: { $targets } su 6.

goose_two_boards = Una partita si gioca su un solo tabellone.
goose_name_one_board = Indica un tabellone salvato oppure un file, non tutti e due.
goose_no_place = Non c'è posto per { $typed }: si gioca in quattro.
goose_name_three_others = Il giocatore 1 sei tu. Indicane al massimo altri tre, separati da virgole.
goose_board_name_too_long = Il nome del file di un tabellone ha al massimo { $most } caratteri.
goose_setup_is_damaged = Giocatori, tabellone e dadi non si leggono.
