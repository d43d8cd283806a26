seed_rule = La chiave ha da 1 a { $most } caratteri, senza caratteri di controllo.
seed_example = Va bene qualsiasi testo breve, per esempio sabato.
game_has_no_option = { $game } non ha l'opzione { $typed }.
game_takes_options = Accetta { $options }.
game_option_name = { $field }
    .terminal = --{ $name }
game_option_takes_text = L'opzione { $typed } vuole un testo.
game_option_is_a_switch = L'opzione { $typed } vuole true (sì) o false (no).
correct_the_option = Controlla quello che hai chiesto, poi riprova.
game_like_with_options = Una partita fatta come un'altra ne riprende le opzioni.
name_game_or_options = Indica la partita precedente oppure le opzioni, non tutte e due le cose.
game_of_another_kind = La partita { $id } è di { $found }, non di { $wanted }.
name_game_of_same_kind = Indica una partita precedente dello stesso gioco.
game_file_only_on_command_line = Una partita si avvia da un file solo dalla riga di comando.
choose_a_saved_board = Scegli un tabellone salvato.

leave_the_options_out = Togli le altre opzioni.

game_has_no_daily_deal = { $game } non ha la partita del giorno.
games_with_daily_deals = Scegli { $games }.
daily_deal_with_options = La partita del giorno è uguale per tutti, quindi non accetta altre opzioni.
daily_deal_is_hidden = La partita { $id } è quella del giorno, e resta nascosta finché non hai finito la tua.
finish_your_daily_deal = Giocala fino in fondo, o torna a guardare domani.
    .terminal = Giocala con `circolo play { $game } --daily`, o torna a guardare domani.
share_daily_title = { $game } del giorno, { $day }
share_daily_result = { $name } { $status ->
        [Won] ha vinto in
        [Lost] ha perso dopo
       *[Resigned] ha abbandonato dopo
    } { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }. Punteggio: { $score }.
share_daily_streak = { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    } di fila.

no_game_of_yours = Tra le tue partite non c'è la numero { $id }.
game_belongs_to = La partita { $id } è di { $owner }.
see_your_games = Guarda l'elenco delle tue partite.
    .terminal = Trovi le tue partite con `circolo games`.
game_has_only_moves = Questa partita ha solo { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
choose_a_turn = Scegli un turno da 0 a { $last }.

game_is_over = Questa partita è finita con { $status ->
        [Won] una vittoria
        [Lost] una sconfitta
        [Drawn] un pareggio
       *[Resigned] un abbandono
    }.
start_another_game = Comincia una nuova partita.
    .terminal = Cominciane un'altra con `circolo play { $game }`.
too_many_moves_at_once = Puoi fare al massimo { $most } mosse per volta.
send_fewer_moves = Mandale un po' per volta.
no_move_given = Non hai indicato nessuna mossa.
give_a_move = Indicane almeno una.
one_move_is_illegal = La mossa { $number } di { $count } non è valida, quindi non ne è stata giocata nessuna: { $problem }
no_move_to_undo = Non c'è nessuna mossa da annullare.
make_a_move_first = Prima fai una mossa.
hint_gives_game_up = Con un aiuto, in classifica questa partita conta come abbandonata, e continui per allenamento.
undo_gives_game_up = Se annulli una mossa, in classifica questa partita conta come abbandonata, e continui per allenamento.

game_at_other_turn = La partita { $id } è al turno { $turn }, non al turno { $seen }: è andata avanti altrove.
game_not_as_seen = La partita { $id } non è come l'avevi lasciata: è andata avanti altrove.
game_changed_just_now = La partita { $id } è appena cambiata: è andata avanti altrove.
game_gone_back_to_backup = La partita { $id } è tornata com'era in una copia di sicurezza.
look_at_game_again = Guarda di nuovo la partita.

game_has_other_seats = Questo gioco non può avere { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }.
game_has_no_chance = In questo gioco non ci sono eventi casuali.
events_end_before_chance = Gli eventi finiscono prima del sorteggio.
not_a_game_event = { $typed } non è un evento.
game_event_out_of_place = L'evento { $event } è fuori posto.
