game_has_no_matches = { $game } si gioca da soli.
games_with_matches = I giochi in cui i soci si sfidano sono { $games }.
match_invites_so_many = { $most ->
        [one] { $game }: si sfida un solo socio.
       *[other] { $game }: si sfidano da 1 a { $most } soci.
    }
match_seats_twice = { $is_you ->
        [true] Puoi invitare solo altri soci.
       *[false] { $name } compare due volte.
    }
name_whom_to_invite = Indica ogni socio da invitare una volta sola, con l'ID o con nome e cognome.
match_with_guests_or_file = In una sfida non ci sono ospiti, né tabelloni presi da un file.
too_many_invitations = Hai già { $most } sfide in attesa di risposta, e di più non si può.
withdraw_an_invitation = Aspetta una risposta, o ritira un invito.
    .terminal = Aspetta una risposta, o ritira un invito con `circolo decline ID`.
match_is_not_over = La partita { $id } non è finita.
rematch_comes_after = Chiedi la rivincita quando sarà finita.
match_players_have_left = Gli altri giocatori di quella sfida hanno lasciato il circolo.
invite_someone_else = Invita qualcun altro.

game_is_no_match = Questa partita non è una sfida tra soci.
match_has_not_begun = Questa sfida non è ancora cominciata.
answer_the_invitation = Prima accetta l'invito.
    .terminal = Prima accetta l'invito, con `circolo accept ID`.
wait_for_the_answers = Comincia quando hanno risposto tutti.
match_has_begun = Questa sfida è già cominciata.
resign_to_leave = Per uscirne devi abbandonare.
match_was_called_off = Questa sfida è stata annullata.
you_left_the_match = { $presence ->
        [Declined] Hai rifiutato questa sfida.
        [Unanswered] Il tuo invito a questa sfida è scaduto.
        [TimedOut] Hai perso questa sfida perché non hai mosso per tre giorni.
       *[Resigned] Hai abbandonato questa sfida.
    }
turn_is_anothers = Non tocca a te, ma a { $name }.
wait_for_your_turn = Aspetta la sua mossa.
match_takes_one_move = In una sfida si fa una mossa alla volta, quindi non ne è stata giocata nessuna.
give_just_one_move = Indicane una sola.
match_has_no_help = In una sfida non ci sono aiuti e non si annullano mosse.
practise_alone = Contro il banco puoi fare tutte e due le cose.

notice_invited = { $by } invita { $name } a una sfida: { $game }, partita { $id }.
notice_match_is_practice = È un allenamento, perché carte, dadi o tabellone sono stati scelti.
notice_answer_by = Rispondi entro { $due }.
    .terminal = Rispondi entro { $due }, con `circolo accept { $id }` (accetta) o `circolo decline { $id }` (rifiuta).
notice_your_turn = { $name }, tocca a te: { $game }, partita { $id }.
notice_move_by = Muovi entro { $due }, o perdi la partita.
    .terminal = Muovi entro { $due }, o perdi la partita: `circolo resume { $id }`.
notice_past_turn = { $name }, toccava a te: { $game }, partita { $id }.
notice_match_ended = { $status ->
        [Won] { $name } ha vinto la partita { $id } ({ $game }).
        [Drawn] { $name } ha pareggiato la partita { $id } ({ $game }).
       *[Lost] { $name } ha perso la partita { $id } ({ $game }).
    }
notice_match_called_off = La partita { $id } ({ $game }) è annullata.
match_absence = { $presence ->
        [Declined] { $name } ha rifiutato.
        [Unanswered] { $name } non ha risposto.
        [TimedOut] { $name } non ha mosso per tre giorni.
        [Removed] { $name } ha lasciato il circolo.
       *[Resigned] { $name } ha abbandonato.
    }
