trip_unknown = La gita { $id } non esiste.
trips_are_listed = Guarda l'elenco delle gite.
    .terminal = Trovi le gite con `circolo trip list`.
trip_taken_over = La gita { $id } era senza data, ed è confluita nella gita { $heir }.
trip_use_the_heir = Usa la gita { $heir }.
ride_not_named = Non hai indicato né un mezzo né una gita.
ride_name_one = Indica l'uno o l'altra.
trip_not_yours = { $task ->
       *[Edit] Solo un organizzatore della gita { $id } può modificarla.
        [Extend] Solo un organizzatore della gita { $id } può aggiungerle un mezzo.
        [Cancel] Solo un organizzatore della gita { $id } può annullarla.
        [Swap] Solo un organizzatore della gita { $id } può sostituirne i mezzi.
        [Drop] Solo un organizzatore della gita { $id } può toglierle il mezzo di un altro.
        [Copy] Solo un organizzatore della gita { $id } può copiarla.
        [Reopen] Solo un organizzatore della gita { $id } può riaprirla.
        [Admit] Solo un organizzatore della gita { $id } può dare un posto fuori turno.
        [NameOrganisers] Solo un organizzatore della gita { $id } può cambiarne gli organizzatori.
        [Announce] Solo un organizzatore della gita { $id } può fare un annuncio ai passeggeri.
        [SeeMail] Solo un organizzatore della gita { $id } può vederne la posta.
        [ChangeAfterLeaving] La gita { $id } è già partita: ora può cambiarla solo un suo organizzatore.
    }
trip_ask_an_organiser = Chiedi a uno dei suoi organizzatori, o a un amministratore.
trip_is_cancelled = La gita { $id } è annullata.
trips_ahead_are_listed = Guarda le prossime gite.
    .terminal = Trovi le prossime gite con `circolo trip list`.

consent_more = Lo stesso vale in { $count ->
        [one] un altro caso
       *[other] altri { $count } casi
    }.
consent_agree = Non è ancora cambiato nulla. Conferma per andare avanti.
stale_look_again = Non è cambiato nulla. Guarda di nuovo, poi decidi.
stale_trip = Nel frattempo la gita è cambiata. Ora è: { $trip }.
stale_trip_and_vehicles = Nel frattempo la gita è cambiata. Ora è: { $trip }, con { $numbers }.
stale_particulars = Nel frattempo qualcuno ha cambiato { $changed } della { $trip }.
stale_more_bookings = Nel frattempo hanno prenotato altri: ora la { $trip } ha { $count ->
        [one] { $count } prenotazione
       *[other] { $count } prenotazioni
    }.

trip_needs_a_vehicle = Per una gita serve un mezzo.
trip_name_a_vehicle = Indicane almeno uno.
trip_most_vehicles = Una gita può avere al massimo { $most } mezzi.
trip_add_a_second = Aggiungi una seconda gita.
trip_clash = Alla stessa ora il { $vehicle } parte anche per la gita { $trip }.
trip_cannot_leave_again = La gita { $id } non può ripartire: il { $vehicle } è stato tolto dopo la partenza.
trip_swap_first = Prima sostituisci quel mezzo, o aggiungi una nuova gita.
trip_time_is_past = Quel momento è già passato: { $time }.
trip_choose_a_later_time = Scegli un orario più avanti. Nel fuso { $zone } adesso è { $now }.

joining_twice = Il { $vehicle } è già nella gita.
joining_name_once = Indica ogni mezzo una volta sola.
joining_bookings = { $seated ->
        [one] { $seated } prenotazione
       *[other] { $seated } prenotazioni
    }
joining_brings = { $waiting ->
        [0] Il { $vehicle } lascia la sua gita senza data { $undated }, e porta in questa { joining_bookings }.
        [one] Il { $vehicle } lascia la sua gita senza data { $undated }, e porta in questa { joining_bookings } e { $waiting } persona in attesa.
       *[other] Il { $vehicle } lascia la sua gita senza data { $undated }, e porta in questa { joining_bookings } e { $waiting } persone in attesa.
    }
joining_takes_over = { $waiting ->
        [0] La gita { $trip } riceve { joining_bookings } dalla gita senza data del { $vehicle }.
        [one] La gita { $trip } riceve { joining_bookings } e { $waiting } persona in attesa dalla gita senza data del { $vehicle }.
       *[other] La gita { $trip } riceve { joining_bookings } e { $waiting } persone in attesa dalla gita senza data del { $vehicle }.
    }
joining_line_too_long = In lista d'attesa stanno al massimo { $most } passeggeri, e con quelli delle gite senza data sarebbero { $count }.
joining_keep_apart = Metti i mezzi in gite separate, o aggiungi altri posti.

swap_outdated = Dopo l'anteprima la gita o le prenotazioni sono cambiate, quindi la sostituzione non è stata fatta.
swap_start_again = Ricomincia la sostituzione, per vedere chi cambierebbe posto adesso.
swap_same_seats = { $count ->
        [one] { $count } passeggero ha
       *[other] { $count } passeggeri hanno
    } lo stesso posto su { $number }.
swap_party_too_large = Il gruppo di { $first } ({ $count } passeggeri) supera i posti dell'intera gita, e viene diviso.
swap_party_waits = Il gruppo di { $first } ({ $count } passeggeri) non ci sta, e aspetta unito.
swap_party_split = Il gruppo di { $first } ({ $count } passeggeri) non sta su un solo mezzo, e viene diviso.
drop_of_the_last = La gita { $id } ha solo il { $vehicle }.
drop_swap_or_cancel = Un organizzatore può sostituirlo con un altro, o annullare la gita.

trip_is_not_cancelled = La gita { $id } non è annullata.
trip_lost_its_vehicles = La gita { $id } non si può riaprire: i suoi mezzi sono stati tolti.
trip_add_anew = Aggiungi piuttosto una nuova gita.
reopened_without_vehicle = Nel frattempo il { $vehicle } è stato tolto, quindi esce dalla gita.
reopened_without = La prenotazione di { $passenger } resta annullata, perché { $leaver } ha lasciato il circolo.

too_many_organisers = Per una gita si possono nominare al massimo { $most } organizzatori.
remove_an_organiser = Prima togline uno.
organises_as_admin = { $name } continua a organizzarla, perché gli amministratori organizzano tutte le gite.
organises_as_owner = { $name } continua a organizzarla, perché possiede { $vehicles }. Smetterà quando il mezzo sarà ceduto.
    .terminal = { $name } continua a organizzarla, perché possiede { $vehicles }. Il mezzo si cede con `circolo vehicle transfer`.
still_organises = { $name } organizza ancora { $count ->
        [one] la gita
       *[other] le gite
    } { $trips }.
