door_list_label = Appello
door_lists_label = Appelli
back_to_the_trip = Torna alla gita
journey_out = Andata
journey_home = Ritorno
on_board_label = A bordo
missing_label = Mancano
not_back_label = Non tornati
absent_label = Assente
absentees_label = Assenti
everyone_label = Tutti
owing_label = Da pagare
find_a_passenger = Cerca un nome
nobody_to_show = Qui non c'è nessuno.
ticked_but_not_booked = Con la spunta, ma senza più prenotazione
in_another_vehicle = Su { $vehicle }
did_not_ride_out = Non c'era all'andata
undo_mark = Annulla
phone_someone = Chiama { $name }, { $phone }
payer_owes = { $name } deve { $sum }
payer_is_owed = { $name } deve avere { $sum }
take_sum = Incassa { $sum }
cash_was_taken = Ha pagato { $sum }
another_amount = Altro importo
cash_from = Contanti da { $name }
write_a_plain_amount = Scrivi l'importo solo in cifre, come { $example }.

unsent_label = Da inviare
deeds_unsent = { $count ->
        [0] È tutto salvato.
       *[other] { $count } da inviare, al sicuro su questo telefono.
    }
door_is_cut_off = Manca il collegamento. Ultimo aggiornamento: { $at }.
deed_of_a_tick = { $present ->
        [true] { $passenger } è a bordo
        [false] { $passenger } è assente
       *[other] { $passenger } è da contare
    }
deed_of_cash = { $name } ha pagato { $sum }
deed_of_undoing = { $name } non ha pagato { $sum }
deed_was_refused = Non salvato: { $deed }.
drop_the_deed = Scarta
door_has_news = Nell'appello c'è qualcosa da controllare.
log_in_to_send = Entra come { $ids } per salvare { $count ->
        [one] { $count } spunta o pagamento
       *[other] { $count } tra spunte e pagamenti
    } dell'appello.
plain_http_limits = Questo indirizzo non ha HTTPS, quindi senza collegamento la pagina non si apre e non si ricarica. Tienila aperta. Le spunte restano comunque su questo telefono, e partono più tardi.
browser_keeps_nothing = Questo browser non può conservare l'elenco. Tieni aperta la pagina finché non è tutto salvato: se la ricarichi, perdi quello che è da inviare.
no_connection_title = Senza collegamento
no_connection_note = Ecco quello che è rimasto sul tuo telefono.
as_it_was_at = Ultimo aggiornamento: { $at }.
ask_to_log_out = Vuoi uscire, e perdere questi dati?
log_out_anyway = Esci lo stesso
logout_loses_deeds = Dell'appello { $count ->
        [one] resta da salvare { $count } spunta o pagamento
       *[other] restano da salvare { $count } tra spunte e pagamenti
    }. Se esci, sparisce tutto quello che questo telefono ha conservato.
