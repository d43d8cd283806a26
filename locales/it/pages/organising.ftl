date_label = Data
club_time_label = Ora (del circolo)
which_of_two_times = Ore { $time }: quale delle due?
earlier_of_two_times = La prima, con l'ora legale
later_of_two_times = La seconda, con l'ora solare
time_comes_twice = Quella notte le lancette tornano indietro, e l'orario { $time } capita due volte.
time_comes_twice_hint = Scegli quale intendi.
add_a_vehicle_first = Non hai un mezzo per la gita: prima aggiungine uno.
vehicle_choice = { $vehicle }, { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }
from_label = Da
to_label = A
further_bookings = E { $bookings ->
        [one] un'altra prenotazione
       *[other] altre { $bookings } prenotazioni
    }.
ask_to_add_anyway = Vuoi aggiungere lo stesso?
add_the_trip = Aggiungi la gita
the_trip_is_added = Gita aggiunta
edit_label = Modifica
add_a_vehicle = Aggiungi mezzo
swap_a_vehicle = Sostituisci mezzo
cancel_the_trip = Annulla la gita
the_trip_is_saved = Gita salvata
edit_the_trip = Modifica la gita
vehicle_label = Mezzo
about_an_added_vehicle = I suoi posti vanno prima a chi è in lista d'attesa.
add_to_the_trip = Aggiungi alla gita
the_vehicle_is_on_the_trip = Mezzo aggiunto alla gita
add_a_vehicle_to_the_trip = Aggiungi un mezzo alla gita
take_off_label = Da togliere
put_on_instead = Al suo posto
split_parties_label = I gruppi si possono dividere, per non lasciare posti vuoti
see_who_would_move = Vedi chi si sposta
swap_summary = Non è ancora cambiato nulla. { $unseated ->
        [0] Nessuno perderebbe il posto.
        [one] { $unseated } passeggero perderebbe il posto.
       *[other] { $unseated } passeggeri perderebbero il posto.
    }
ask_to_swap = Vuoi sostituire { $old } con { $new }?
swap_label = Sostituisci
swap_is_done = { $new } sostituisce { $old }
trip_cancellation_loss = { $bookings ->
        [one] Si annulla { $bookings } prenotazione
       *[other] Si annullano { $bookings } prenotazioni
    }, e i passeggeri ricevono un avviso.
nobody_is_booked_on_it = Non ha prenotato nessuno.
the_trip_is_cancelled = Gita annullata
cancel_this_trip = Vuoi annullare questa gita?
no_vehicles_in_club = Il circolo non ha ancora mezzi. Ogni socio può aggiungerne uno.
vehicle_facts = { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    } · di { $owner }
remove_named_vehicle = Togli il mezzo «{ $name }»
kind_label = Tipo
bus_label = Pullman
taxi_label = Taxi
car_label = Auto
number_label = Numero
rows_label = File di posti
seats_in_a_row = Posti per fila
vehicle_size_help = Se lasci vuoto, un pullman ha 5 file da 4, un taxi ha 1 posto e un'auto ne ha 4.
add_the_vehicle = Aggiungi il mezzo
vehicle_is_added = Mezzo aggiunto: { $vehicle }, con { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }.
ask_to_remove_anyway = Vuoi togliere lo stesso il mezzo «{ $name }»?
remove_all_the_same = Togli lo stesso
about_vehicle_removal = Le sue gite passate restano nello storico.
trip_went_with_vehicle = La gita { $id } è annullata.
vehicle_is_removed = Mezzo tolto: { $name }.
take_a_vehicle_off = Togli un mezzo
ask_to_drop = Vuoi togliere { $vehicle } dalla gita?
take_it_off = Toglilo
drop_is_done = { $vehicle } non è più nella gita
cancel_reason_label = Motivo
cancel_reason_help = Lo leggono i passeggeri. Puoi lasciarlo vuoto.
reopen_the_trip = Riapri la gita
ask_to_reopen = Vuoi riaprire questa gita?
about_reopening = Ognuno ritrova il suo posto, o il suo turno in lista d'attesa, e riceve un avviso.
the_trip_is_reopened = Gita riaperta

model_label = Modello
plain_rows = File tutte uguali
model_choice = { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }: { $title }
seats_on_the_floor = { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }{ $kept ->
        [0] {""}
        [one] , di cui { $kept } riservato
       *[other] , di cui { $kept } riservati
    }
floor_help = Il davanti è in alto. Tocca un posto per toglierlo, o uno spazio vuoto per metterne uno.
tap_to_keep_back = Con un tocco riservi il posto agli organizzatori
spoken_spot = { $state ->
       *[free] Posto { $seat }
        [kept] Posto riservato { $seat }
        [gap] Spazio vuoto { $position } nella fila { $row }
    }
add_a_row = Aggiungi fila
remove_a_row = Togli fila
wider_label = Allarga
narrower_label = Stringi

title_stops_and_return = Titolo, fermate e ritorno
title_label = Titolo
description_label = Descrizione
description_help = Fino a 4.000 caratteri. Gli indirizzi web diventano link.
add_a_stop = Aggiungi fermata
stop_date_label = Giorno della fermata
stop_time_label = Ora della fermata
stop_name_label = Fermata
remove_this_stop = Togli questa fermata
back_on = Ritorno il
back_at = Ritorno alle
return_help = { $editing ->
        [true] Se si torna in giornata, lascia vuoto il giorno. Le fermate che non tocchi si spostano insieme alla partenza.
       *[false] Se si torna in giornata, lascia vuoto il giorno.
    }
booking_rules = Regole per prenotare
opens_on = Apertura il
opens_at = Apertura alle
closes_on = Chiusura il
closes_at = Chiusura alle
guests_on = Ospiti dal
guests_at = Ospiti dalle
most_seats_label = Massimo di posti per socio
hold_for_queue_label = Tieni i posti che si liberano per il primo gruppo in attesa
rules_help = Dove lasci vuoto non c'è nessuna regola. Per gli organizzatori queste regole non valgono.

copy_trip_label = Copia
copy_the_trip = Copia la gita
about_copies = La prima copia parte quando indichi qui sotto, e le altre una ogni settimana. Hanno gli stessi mezzi, fermate e regole, ma nessuna prenotazione.
weeks_label = Quante settimane
make_the_copies = Crea le copie
ask_to_copy_anyway = Vuoi copiarla lo stesso?
copies_are_made = { $copies ->
        [one] Creata { $copies } copia
       *[other] Create { $copies } copie
    }

hand_named_vehicle_on = Cedi il mezzo «{ $name }»
about_a_transfer = { $kind ->
        [car] Il nuovo proprietario ne gestisce i posti in tutte le gite a cui partecipa.
       *[other] Il nuovo proprietario organizza tutte le gite di questo mezzo.
    }
new_owner_label = Nome o ID del nuovo proprietario
hand_it_on = Cedi il mezzo
vehicle_has_a_new_owner = Ora { $name } è di { $owner }
organisers_label = Organizzatori
organisers_to_keep = Per toglierne uno, leva la spunta
organiser_to_add = Aggiungi un socio, con nome o ID
organises_by_owning = { $name } la organizza perché possiede { $vehicles }.
admins_organise_all = Gli amministratori organizzano tutte le gite.
organisers_are_saved = Organizzatori salvati
approval_label = { $approved ->
        [true] Approva
       *[false] Ritira l'approvazione
    }
about_approval = { $approved ->
        [true] Gli organizzatori vedranno i telefoni dei passeggeri.
       *[false] Gli organizzatori non vedranno più i telefoni dei passeggeri.
    }
its_organisers_are = Oltre che dagli amministratori, è organizzata da { $names }.
approval_is_changed = { $approved ->
        [true] Gita approvata
       *[false] Approvazione ritirata
    }
