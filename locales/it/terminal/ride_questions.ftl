ask_vehicle_kind = Tipo (1 taxi, 2 pullman)
ask_listed_kind = Tipo
menu_taxi = Taxi
menu_bus = Pullman
ask_rows = File di posti
ask_columns = Posti per fila
ask_vehicle_number = Numero
ask_vehicle = Mezzo
ask_vehicles = Mezzi, separati da virgole
ask_vehicle_to_add = Mezzo da aggiungere
ask_vehicle_to_replace = Mezzo da sostituire
ask_vehicle_to_drop = Mezzo da togliere
ask_model = Modello, o uno schema tuo
ask_kind_by_name = Tipo (bus, taxi, o car per un'auto)
ask_number_of_this_one = Il suo numero (solo Invio per tornare indietro)
ask_car = Auto
ask_withdraw_offer = Quell'auto è già offerta. Vuoi ritirare l'offerta?
ask_replacement_vehicle = Sostituiscilo con
ask_among_vehicles = { $question } ({ $numbers })
ask_among_no_vehicles = { $question } (non ce ne sono: premi Invio, poi aggiungine uno)

ask_which_trip = Quale gita ({ $choices })
not_one_of_these_trips = Non è una di queste gite.
type_one_of_these_trips = Scrivi { $choices }.
no_trip_was_chosen = Non hai scelto una gita, quindi non è cambiato nulla.
choose_one_of_these_trips = Scegli la gita { $choices }.

ask_passenger = Passeggero
ask_nth_passenger = Passeggero { $number }
name_each_passenger = Scrivi ogni passeggero: il nome di un ospite, o @ID per un socio (tu sei @{ $id }). Solo Invio per finire.
ask_stop = Dove si sale
ask_note = Una nota per gli organizzatori (se vuoi)
ask_seat = Posto, per esempio 2B [il primo libero]
ask_book_on_changed_trip = Nel frattempo la gita è cambiata. Vuoi prenotare per la { $trip }?
ask_join_waiting_list = Vuoi metterti in lista d'attesa?
ask_take_that_seat = Vuoi disdire quella prenotazione e prendere il posto?
ask_take_seat_of = { $seat_is_named ->
        [true] Vuoi disdire la prenotazione di { $passenger } e prendere il posto? (s/n, o un altro posto)
       *[false] Vuoi disdire la prenotazione di { $passenger } e prendere il posto? (s/n)
    }
nothing_was_booked = Non è stato prenotato nulla.
choose_a_free_seat = { $is_typed ->
        [true] Scegli un posto segnato con -, o premi Invio per il primo libero.
       *[false] Scegli un posto segnato con -.
    }
ask_who_rides = Chi viene?
riders_me = { $name } (io)
riders_family = La mia famiglia, in posti vicini
riders_member = Un altro socio
riders_guest = Un ospite
riders_party = Più persone, in posti vicini
ask_member_or_guest = { $name }: socio oppure ospite?
riders_the_member = { $name }, del circolo ({ $id })
riders_one_of_the_members = Uno dei soci di nome { $name }
riders_a_guest_called = Ospite di nome { $name }

ask_booking_id = ID della prenotazione
ask_cancel_booking = Vuoi disdire la prenotazione di { $passenger } per la { $trip }?
ask_new_note = { $has_one ->
        [true] Una nota per gli organizzatori, o - per nessuna [{ $note }]
       *[false] Una nota per gli organizzatori (se vuoi)
    }
ask_whole_party = Vale per tutto il gruppo di { $count }?
ask_new_seat = Nuovo posto
choose_a_free_seat_or_exchange = Scegli un posto segnato con -, o torna indietro e scegli «Scambia i posti».
ask_other_seat = Il posto dell'altro passeggero, per esempio 2B
ask_other_seat_or_vehicle = Il posto dell'altro passeggero, come 2B o 1A { typed_before_a_vehicle } { $number }
typed_before_a_vehicle = su
ask_exchange_seats = Vuoi scambiare i posti di { $one } e { $other }?

ask_trip = Gita
ask_trip_from = Da dove (se vuoi)
ask_trip_to = Per dove (se vuoi)
ask_trip_time = Partenza, come 2027-05-01 08:30
ask_split_parties = Vuoi dividere i gruppi, così meno persone perdono il posto?
ask_make_swap = { $is_a_swap ->
       *[true] Vuoi fare la sostituzione?
        [false] Vuoi togliere il mezzo?
    }
ask_cancel_trip = Vuoi annullare la { $trip }, che ha { $bookings ->
        [one] { $bookings } prenotazione
       *[other] { $bookings } prenotazioni
    }?
ask_reason_for_cancelling = Il motivo, per i passeggeri (se vuoi)
ask_weeks = Quante copie, una a settimana
ask_first_copy = Partenza della prima, come 2027-05-08 08:30

ask_what_to_change = Cosa cambiare (solo Invio per finire)
ask_listed_change = Cosa cambiare
edit_departure = Partenza
edit_from = Da dove
edit_to = Per dove
edit_title = Titolo
edit_about = Descrizione
edit_stops = Fermate
edit_back = Ritorno
edit_opens = Si prenota da
edit_closes = Si prenota fino a
edit_most_seats = Massimo di posti per socio
edit_guests_from = Per gli ospiti si prenota da
edit_hold = Tieni i posti per chi aspetta
ask_new_text = Nuovo testo, o - per nessuno
ask_about = La descrizione, con \n per andare a capo, o - per nessuna
ask_stops = Tutte le fermate, come 06:45 Stazione; 07:00 Mercato, o - per nessuna
ask_back = Ora del ritorno, come 19:00, o - per nessuna
ask_new_time = Quando, come 2027-04-20 09:00, o - per togliere la data
ask_most_seats = Quanti posti può prenotare un socio, o - per nessun limite
ask_hold = Vuoi tenere i posti liberati per il primo gruppo in attesa? (s/n)

ask_where_to_save_lists = Per stamparle, salva una pagina come autisti.html
ask_where_to_save_calendar = Salva il calendario come
ask_replace_saved_file = { $name } esiste già. Vuoi sostituirlo?
file_was_saved = Salvato { $name }.
