cancel_the_booking = Disdici il posto
cancelled_label = Annullata
join_the_waiting_list = Mettiti in lista d'attesa
book_any_seat = Prenota un posto
under_way_label = In viaggio
leave_label = Lascia
trips_label = Gite
vehicles_label = Mezzi
departure_time = { $weekday } { $day }, { $clock }
no_date_yet = Senza data
route_between = { $from } – { $to }
route_to = Per { $to }
route_from = Da { $from }
numbered_trip = Gita { $id }
vehicle_label_with_number = { $kind ->
       *[bus] Pullman { $number }
        [taxi] Taxi { $number }
        [car] Auto { $number }
    }
seat_heading = Posto { $seat } su { $vehicle }
held_seat = posto { $seat } su { $vehicle }
held_place_in_line = numero { $place } in lista d'attesa
free_label = Libero
taken_label = Occupato
yours_label = Tuo
seats_free_in_vehicle = { $free ->
        [one] { $free } libero
       *[other] { $free } liberi
    }
kept_label = Riservato
held_label = Per chi aspetta
seat_is_kept_back = Quel posto è riservato: possono darlo solo gli organizzatori.
spoken_empty_seat = { $state ->
       *[free] { $seat } libero, su { $vehicle }
        [kept] { $seat } riservato, su { $vehicle }
        [held] { $seat } tenuto per chi aspetta, su { $vehicle }
    }
spoken_taken_seat = { $mine ->
        [true] { $seat } { $passenger }, tuo, su { $vehicle }
       *[false] { $seat } { $passenger }, su { $vehicle }
    }
add_a_trip = Aggiungi gita
tap_the_new_seat = Tocca il nuovo posto per { $passenger }.
stop_moving_label = Non spostare
move_to_another_seat = Cambia posto
give_the_seat_to_someone_else = Dai il posto a un'altra persona
all_trips_label = Tutte le gite
print_drivers_lists = Stampa liste autisti
who_did_what = Chi ha fatto cosa
organise_label = Organizza
booked_by_member = Ha prenotato { $member }
waiting_list_label = Lista d'attesa
nobody_has_booked_yet = Non ha ancora prenotato nessuno.
no_trips_planned = Non ci sono ancora gite in programma. Aggiungine una, e i soci potranno scegliere il posto.
add_to_my_calendar = Scarica il calendario
only_trips_ahead = Solo le prossime gite
past_trips_too = Anche le gite passate
has_left_label = Già partita
seats_free_on_trip = { $free ->
        [one] { $free } posto libero
       *[other] { $free } posti liberi
    } su { $seats }
full_label = Al completo
waiting_on_trip = { $waiting } in attesa
own_seats = Per te: { $seats }
own_place_in_line = Sei n. { $place } in lista
held_on_trip = { $held } per chi aspetta

about_this_trip = La gita in breve
departure_label = Partenza
return_label = Ritorno
your_stop = La tua fermata
pick_up = Fermata: { $stop }, { $time }
booking_opens = Le prenotazioni aprono { $at }.
booking_closes = { $closed ->
        [true] Le prenotazioni si sono chiuse { $at }.
       *[false] Le prenotazioni chiudono { $at }.
    }
booking_opens_in = Le prenotazioni aprono tra { $days ->
        [0] { $time }
        [one] { $days } giorno e { $time }
       *[other] { $days } giorni e { $time }
    }
opens_badge = Apre { $weekday } { $day }, { $clock }
booking_is_closed = Prenotazioni chiuse
most_places_a_member = Un socio può prenotare al massimo { $most ->
        [one] { $most } posto
       *[other] { $most } posti
    }, lista d'attesa compresa.
guests_come_from = Prima i soci: per gli ospiti si prenota da { $at }.
queue_is_held_for = { $closes ->
        [true] I posti che si liberano sono tenuti per il primo gruppo in attesa, finché non bastano per tutti o non chiudono le prenotazioni.
       *[false] I posti che si liberano sono tenuti per il primo gruppo in attesa, finché non bastano per tutti.
    }
queue_is_passed = I posti che si liberano vanno ai primi in lista che ci stanno. Un gruppo più grande continua ad aspettare, e chi ha prenotato dopo può passargli avanti.

cancelled_trip = Annullata: { $name }
this_trip_is_cancelled = Questa gita è annullata.
who_was_on_it = Chi aveva un posto o era in attesa

cars_label = Auto dei soci
about_offering = La tua auto potrebbe portare qualcuno in questa gita.
offer_my_car = Offri la tua auto
about_a_lent_car = Fa parte di questa gita, e i suoi posti li gestisci tu.
take_my_car_off = Togli la tua auto
offer_facts = La offre { $name }, con { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }. Un organizzatore deve ancora accettarla.
accept_label = Accetta
decline_label = Rifiuta
withdraw_label = Ritira
ask_to_decline = Vuoi rifiutare l'auto { $vehicle }?
about_declining = { $name } riceve un avviso.
offer_is_made = { $withdrawn ->
        [true] L'auto { $vehicle } non è più offerta
       *[false] L'auto { $vehicle } è offerta, e gli organizzatori sono avvisati
    }
