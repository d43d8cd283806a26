stop_unreadable = { $typed } non è una fermata.
stop_spelling = Scrivi l'ora e poi il nome: "06:45 Stazione".
stop_named_twice = La gita farebbe due volte la fermata { $name }.
stop_name_each_once = Dai a ogni fermata un nome suo, diverso dal luogo di partenza.
too_many_stops = Una gita può avere al massimo { $most } fermate.
leave_some_stops_out = Togline qualcuna.
stop_before_departure = La fermata { $name } ({ $at }) non viene dopo la partenza ({ $departs }).
back_before_departure = Il ritorno ({ $back }) non viene dopo la partenza ({ $departs }).
stop_after_return = La fermata { $name } ({ $at }) non viene prima del ritorno ({ $back }).
trip_too_long = Una gita dura al massimo { $most } giorni.
trip_times_in_order = Prima viene la partenza, poi le fermate, poi il ritorno. Se cambia il giorno, scrivi anche la data.
closes_before_opening = Le prenotazioni chiuderebbero ({ $closes }) prima di aprire ({ $opens }).
close_after_opening = Metti la chiusura dopo l'apertura.
rule_after_departure = { $rule ->
       *[Opens] Le prenotazioni aprirebbero ({ $at }) solo a gita partita ({ $departs }).
        [Closes] Le prenotazioni chiuderebbero ({ $at }) dopo la partenza ({ $departs }).
        [FreeUntil] Si potrebbe disdire gratis ({ $at }) dopo la partenza ({ $departs }).
        [GuestsFrom] Per gli ospiti si potrebbe prenotare ({ $at }) solo dopo la partenza ({ $departs }).
    }
choose_a_time_before_departure = Scegli un orario prima della partenza.
undated_has_no_stops = Una gita senza data non può avere fermate né ritorno.
give_the_trip_a_time = Prima fissa data e ora della gita.
seat_limit_impossible = { $typed } non va bene come massimo di posti per socio.
seat_limit_rule = Scrivi un numero da 1 a { $most }, o lascia vuoto per non mettere limiti.
particulars_moved_along = Insieme alla partenza ho spostato { $changed }.

booking_opens_later = Le prenotazioni per la { $trip } aprono { $at }.
booking_come_back_then = Torna quando aprono.
booking_has_closed = Le prenotazioni per la { $trip } si sono chiuse { $at }.
booking_ask_an_organiser = Chiedi a un organizzatore: può ancora prenotare per te.
guests_come_later = Nella { $trip } i soci hanno la precedenza: per gli ospiti si prenota da { $at }.
book_the_members_now = Prenota adesso per i soci, e più avanti per gli ospiti.
over_the_seat_limit = Per la { $trip } un socio può prenotare al massimo { $most ->
        [one] { $most } posto
       *[other] { $most } posti
    }, lista d'attesa compresa. { $made ->
        [0] Ne hai chiesti { $size }.
       *[other] Ne hai già { $made }, e ne chiedi ancora { $size }.
    }
book_fewer_seats = { $left ->
        [0] Prima disdicine uno, o chiedi a un organizzatore.
       *[other] Prenotane al massimo { $left }, o chiedi a un organizzatore.
    }
seats_held_for_the_queue = I posti vuoti della { $trip } sono tenuti per il primo gruppo in lista d'attesa.
stop_unknown = La { $trip } non ha la fermata { $typed }.
trip_has_no_stops = Salgono tutti alla partenza: non indicare una fermata.
stops_of_the_trip = Dopo la partenza ferma a: { $names }.
admit_is_for_the_queue = Un posto fuori turno si dà solo a chi è in lista d'attesa.
admit_needs_a_seat = Prima libera un posto o aggiungi un mezzo, oppure indica un posto riservato.
    .terminal = Indica un posto libero o riservato, oppure uno occupato con --replace.

vehicle_overlaps = Il { $vehicle } è anche nella { $other }, che si accavalla con la gita { $id }.
passengers_overlap = { $names } { $count ->
        [one] è
       *[other] sono
    } anche nella { $other }, che si accavalla con la gita { $id }.
more_passengers = { $count ->
        [one] un'altra persona
       *[other] altre { $count } persone
    }

weeks_impossible = Una gita non si può copiare per { $weeks } settimane.
weeks_rule = Scegli da 1 a { $most } settimane.
copies_run_too_far = Le copie andrebbero oltre l'ultimo anno ammesso per una gita.
undated_is_not_copied = La gita { $id } è senza data, quindi non si può copiare.
copy_has_no_vehicle = Una copia della gita { $id } resterebbe senza mezzi: sono stati tolti, o sono auto di altri soci.
copy_leaves_out = { $removed ->
        [true] Nelle copie manca il { $vehicle }, che è stato tolto.
       *[false] Nelle copie manca il { $vehicle }, prestato per una gita sola. Il proprietario può offrirlo di nuovo.
    }
