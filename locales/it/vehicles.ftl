seat_unreadable = { $typed } non è un posto.
seat_row_comes_first = Volevi dire { $seat }? Prima va la fila.
seat_spelling = Scrivi la fila e poi la colonna: 2B o 2,2.
seat_not_in_vehicle = Sul { $vehicle } non c'è il posto { $seat }.
seats_run_to = { $seats ->
        [1] Ha solo il posto { $first }.
       *[other] I suoi posti vanno da { $first } a { $last }.
    }
seats_of_a_row = { $seats ->
        [1] La fila { $row } ha solo il posto { $first }.
       *[other] La fila { $row } va da { $first } a { $last }.
    }
seat_is_kept = Il posto { $seat } sul { $vehicle } è riservato: può darlo solo un organizzatore.
choose_a_seat_not_kept = Scegli un altro posto, o chiedi a un organizzatore.

layout_impossible = Un mezzo non può avere { $rows ->
        [one] { $rows } fila
       *[other] { $rows } file
    } da { $columns ->
        [one] { $columns } posto
       *[other] { $columns } posti
    }.
layout_rule = Le file vanno da 1 a { $rows }, e i posti per fila da 1 a { $columns }.
layout_spelling = Scrivi le file partendo da davanti, separate da /. La o è un posto, la x un posto riservato, _ uno spazio vuoto, e *N ripete la fila: xo_oo/oo_oo*11/ooooo.
layout_has_no_seat = Nello schema non c'è nessun posto.
layout_bad_sign = Nella fila { $row } dello schema c'è { $sign }, che non è o, x oppure _.
layout_empty_row = La fila { $row } dello schema è vuota.
layout_bad_repeat = La fila { $row } dello schema non si può ripetere { $typed } volte.
layout_ragged = Lo schema è irregolare: la fila { $row } è larga { $places }, e la fila 1 è larga { $width }.
layout_fill_with_gaps = Fai tutte le file larghe uguali, con _ dove non c'è un posto.
layout_too_wide = La fila { $row } dello schema ha più di { $most } tra posti e spazi vuoti.
layout_too_long = Lo schema ha più di { $most } file di posti.
layout_and_size = Lo schema dice già quante sono le file e le colonne.
give_layout_or_size = Indica lo schema oppure le misure, non tutte e due le cose.
model_unknown = Nessun modello di mezzo si chiama { $typed }.
model_long_coach = Pullman lungo con posto guida turistica e porta centrale
model_coach_with_door = Pullman con posto guida turistica e porta centrale
model_coach = Pullman
model_small_coach = Pullman piccolo
model_minibus = Minibus
model_van = Pulmino
model_large_car = Auto grande
model_car = Auto
model_small_car = Auto piccola

car_must_be_offered = Chiedi al proprietario di offrire l'auto per questa gita.
    .terminal = Chiedi al proprietario di offrire l'auto: `circolo trip offer GITA NUMERO`.
car_can_be_dropped = Si può togliere dalla gita.
    .terminal = Si toglie con `circolo trip drop`.
only_cars_are_offered = Si può offrire solo un'auto, non il { $vehicle }: il suo proprietario diventerebbe organizzatore di tutta la gita.
ask_an_admin_to_add_it = Chiedi a un amministratore di aggiungerlo alla gita.
trip_takes_no_offers = La { $trip } è partita o è annullata, e non accetta più offerte.
too_many_offers = Una gita può avere al massimo { $most } offerte in sospeso.
car_is_the_last = La { $trip } ha solo il { $vehicle }, e può annullarla soltanto un organizzatore.
car_ask_for_a_swap = Prima chiedi a un organizzatore di sostituirlo con un altro.

vehicle_unknown = Il mezzo { $typed } non esiste.
vehicles_none_yet = Il circolo non ha ancora mezzi: prima aggiungine uno.
vehicles_of_the_club = Il circolo ha { $numbers }.
vehicles_are_listed = Guarda i mezzi del circolo.
    .terminal = Trovi i mezzi del circolo con `circolo vehicle list`.
vehicle_is_gone = Il { $vehicle } è stato tolto.
vehicle_add_again = Aggiungilo di nuovo, o scegline un altro.
vehicle_not_on_trip = Il { $vehicle } non fa parte della gita { $trip }.
vehicles_of_the_trip = Quella gita ha { $numbers }.
vehicle_under_way_and_next = Il { $vehicle } è in viaggio: { $trips }. Poi farà la { $next }.
vehicle_stands_for = Il suo numero indica la gita { $trip }.
vehicle_under_way_only = Il { $vehicle } è in viaggio per la { $trip }, e non ha altre gite in programma.
vehicle_name_the_trip_under_way = Può aggiungerne una il proprietario o un amministratore. Quella in corso è la gita { $trip }.
    .terminal = Può aggiungerne una il proprietario o un amministratore: `circolo trip add { $number } --at QUANDO`. Per la gita in corso aggiungi --trip { $trip }.
vehicle_has_no_trip = Il { $vehicle } non ha gite in programma.
vehicle_add_a_trip = Può aggiungerne una il proprietario o un amministratore.
    .terminal = Può aggiungerne una il proprietario o un amministratore: `circolo trip add { $number } --at QUANDO`. Per una gita già partita aggiungi --trip ID.

vehicle_number_taken = C'è già un mezzo con il numero { $typed }.
vehicle_choose_another_number = Scegline un altro. Maiuscole e spazi non contano.
vehicle_not_yours = { $task ->
       *[PutOnTrip] Solo il proprietario del { $vehicle } o un amministratore può metterlo in una gita.
        [Offer] Solo il proprietario del { $vehicle } o un amministratore può offrirlo, o ritirare l'offerta.
        [Remove] Solo il proprietario del { $vehicle } o un amministratore può toglierlo.
        [Transfer] Solo il proprietario del { $vehicle } o un amministratore può cederlo.
    }
vehicle_ask_its_owner = Chiedi a loro, o aggiungi un mezzo tuo.
vehicle_removal_cancels = Se togli il { $vehicle }, si annulla ogni gita che non ha altri mezzi: { $trips }.
vehicle_removal_takes_seats = Se togli il { $vehicle }, ogni gita che lo usa perde quei posti: { $trips }.
vehicle_more_trips = { $count ->
        [one] un'altra gita
       *[other] altre { $count } gite
    }
vehicle_still_booked = Il { $vehicle } ha ancora { $count ->
        [one] { $count } prenotazione
       *[other] { $count } prenotazioni
    } per la { $trip }.
vehicle_free_it_first = Disdici le prenotazioni, o sostituisci il mezzo con un altro.
    .terminal = Disdici le prenotazioni, o spostale su un altro mezzo con `circolo trip swap`.
