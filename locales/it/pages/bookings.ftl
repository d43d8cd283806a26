seat_holder = Prenotato per { $passenger }.
cancel_this_booking = Vuoi disdire questa prenotazione?
loss_of_seat = { $passenger } lascia il posto { $seat } su { $vehicle }.
leave_the_waiting_list = Vuoi lasciare la lista d'attesa?
loss_of_place = { $passenger } perde il suo turno in lista d'attesa.
leave_the_list = Lascia la lista
moved_label = Posto cambiato
moving_displaces = Se sposti lì { $mover }, la prenotazione di { $holder } viene annullata.
ask_to_replace_passenger = Vuoi sostituire { $holder }?
replace_label = Sostituisci
exchange_explained = Con lo scambio, { $mover } va al posto { $new_seat } su { $new_vehicle }, e { $holder } al posto { $old_seat } su { $old_vehicle }.
taken_seat_title = Il posto { $seat } su { $vehicle } è occupato
exchange_seats_label = Scambia i posti
seats_exchanged_label = Posti scambiati
replace_passenger = Sostituisci { $holder }
gift_displaces = La prenotazione di { $passenger } verrà annullata.
about_a_full_trip = La gita è al completo.
own_place = Hai già il { $place }.
wait_if_full_label = Se non c'è posto, mettimi in lista d'attesa
give_the_seat = Dai il posto
join_label = Metti in lista
book_label = Prenota
ask_to_book_anyway = Vuoi prenotare lo stesso?
book_anyway = Prenota lo stesso
party_is_kept = I nomi del tuo gruppo sono ancora qui sotto.
on_the_waiting_list = In lista d'attesa
booked_label = Prenotato
passenger_has_place = { $passenger } ha il { $place }.
replaced_booking_cancelled = La prenotazione di { $passenger } è annullata.
no_own_bookings = Non hai prenotazioni. Scegli una gita, e tocca un posto libero.
only_bookings_ahead = Solo le prossime
past_and_cancelled_too = Anche passate e annullate
place_badge = { CAPITALISED($place) }
cancel_label = Disdici
history_entry_in_detail = { $at }: { history_deed } ({ $detail })
history_entry = { $at }: { history_deed }
history_deed = { $action ->
       *[booked] prenotata da { $by }
        [queued] messa in attesa da { $by }
        [seated] posto dato da { $by }
        [moved] spostata da { $by }
        [unseated] posto tolto da { $by }
        [transferred] trasferita da { $by }
        [cancelled] annullata da { $by }
        [amended] modificata da { $by }
        [restored] ripristinata da { $by }
        [checked] appello fatto da { $by }
    }
remove_this_passenger = Togli questo passeggero
my_whole_family = Tutta la mia famiglia
who_rides = Chi viene?
myself_as_passenger = { $name } (io)
add_a_guest = Aggiungi ospite
guests_name_label = Nome dell'ospite
add_a_member = Aggiungi socio
about_parties = Se si può, il gruppo ha posti vicini.
blank_passenger_hint = Scrivilo, o togli quella riga.
blank_guest = Manca il nome di un ospite.
blank_member = Manca il nome di un socio.
nobody_is_riding = Non c'è nessun passeggero.
nobody_is_riding_hint = Spunta o aggiungi la persona per cui prenoti.
the_whole_party = Tutto il gruppo: { $names }
getting_on_at = Dove si sale
stop_choice = { $time } { $place }
add_a_note = Lascia una nota agli organizzatori
note_label = Nota per gli organizzatori
note_help = Per esempio «sedia a rotelle» o «solo ritorno».
quoted_note = Nota: { $note }
change_label = Cambia
amend_label = { $stops ->
        [true] Cambia fermata o nota
       *[false] Nota per gli organizzatori
    }
amend_title = La prenotazione di { $passenger }
booking_is_saved = Prenotazione salvata
seat_out_of_turn = Posto fuori turno
about_admitting = Questo posto va a { $passenger }, anche se in lista c'è qualcuno prima.
seated_label = Posto assegnato
