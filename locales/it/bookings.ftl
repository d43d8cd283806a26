booking_unknown = La prenotazione { $id } non esiste.
booking_already_cancelled = La prenotazione { $id }, per la gita { $trip }, è già annullata.
booking_on_another_trip = La prenotazione { $id } è per un'altra gita: la gita { $trip }.
bookings_are_listed = Guarda l'elenco delle prenotazioni.
    .terminal = Trovi le prenotazioni con `circolo reservations`.
booking_seat_not_named = Non hai indicato il posto.
booking_name_a_seat = Indica un mezzo e un posto, per esempio B1 2B.
booking_seat_is_free = Il posto { $seat } sul { $vehicle } è libero: nessuno l'ha prenotato per la { $trip }.
booking_check_the_map = Guarda la pianta dei posti, e controlla che la gita sia quella giusta.
booking_not_yours = { $task ->
       *[Cancel] Non puoi disdire la prenotazione di { $passenger } per la gita { $trip }.
        [Move] Non puoi spostare la prenotazione di { $passenger } per la gita { $trip }.
        [Amend] Non puoi cambiare la prenotazione di { $passenger } per la gita { $trip }.
        [Replace] Non puoi sostituire la prenotazione di { $passenger } per la gita { $trip }.
    }
booking_who_may = Può farlo solo chi ha prenotato, il passeggero, un suo referente o un organizzatore della gita.
stale_booking = Nel frattempo la prenotazione è cambiata: ora { $passenger } ha il { $place }, per la { $trip }.
bookings_not_listed = Non riesco a elencare le prenotazioni: { $cause }.

party_too_large = Un gruppo può avere al massimo { $most } passeggeri.
party_book_in_parts = Prenota in più volte.
party_named_twice = { $name } compare due volte nel gruppo.
party_second_place = { $passenger } ha già il { $place } (prenotazione { $id }) per la { $trip }.
party_may_be_split = Il gruppo avrà posto appena la gita { $trip } avrà { $size } posti liberi, anche su mezzi diversi.
party_is_split = Nella gita { $trip } il gruppo è diviso su più mezzi: { $shares }.
party_share = { $count } su { $number }

reserve_replacing_needs_a_seat = Per sostituire un passeggero serve il suo posto.
reserve_name_the_seat = Indica il posto da prendere.
reserve_no_such_seat = Nessun mezzo della gita { $trip } ha il posto { $seat }.
reserve_look_at_the_map = Guarda la pianta dei posti della gita.
reserve_full_and_gone = La gita { $trip } è al completo ed è già partita.
reserve_line_is_closed = La lista d'attesa è chiusa.
reserve_line_is_full = In lista d'attesa stanno al massimo { $most } passeggeri, e in quella della gita { $trip } non c'è spazio.
reserve_ask_for_a_vehicle = Chiedi a un organizzatore di aggiungere un mezzo.
reserve_seat_taken_by = Il { $place } è già di { $passenger }, per la { $trip }.
reserve_wait_instead = { $may_replace ->
        [true] La gita è al completo: mettiti in lista d'attesa, o sostituisci questo passeggero.
       *[false] La gita è al completo: mettiti in lista d'attesa.
    }
    .terminal = { $may_replace ->
        [true] La gita è al completo: mettiti in lista d'attesa con --wait, o prendi questo posto con --replace.
       *[false] La gita è al completo: mettiti in lista d'attesa con --wait.
    }
reserve_try_another_vehicle = Scegli un posto su un altro mezzo della gita.
    .terminal = { $may_replace ->
        [true] Scegli un posto su un altro mezzo della gita, o prendi questo con --replace.
       *[false] Scegli un posto su un altro mezzo della gita.
    }
reserve_try_these = Scegli un posto libero, per esempio { $seats }.
    .terminal = { $may_replace ->
        [true] Scegli un posto libero, per esempio { $seats }, oppure prendi questo con --replace.
       *[false] Scegli un posto libero, per esempio { $seats }.
    }
reserve_no_room = { $free ->
        [0] La { $trip } è al completo: tutti i posti sono occupati.
        [one] La { $trip } ha solo { $free } posto libero per un gruppo di { $size }, quindi non è stato prenotato nulla.
       *[other] La { $trip } ha solo { $free } posti liberi per un gruppo di { $size }, quindi non è stato prenotato nulla.
    }
reserve_join_the_line = Mettiti in lista d'attesa.
    .terminal = Mettiti in lista d'attesa con --wait.
reserve_seat_taken = Quel posto è occupato.
reserve_choose_another = Scegline un altro.
reserve_in_another_vehicle = Sul { $vehicle } non c'è posto, quindi { $passenger } viaggia su un altro mezzo della gita.

reseat_is_waiting = { $passenger } è in lista d'attesa per la { $trip }, e non ha un posto da cambiare.
reseat_wait_for_a_seat = Avrà un posto appena se ne libera uno.
    .terminal = Avrà un posto appena se ne libera uno. Un organizzatore può darlo fuori turno con `circolo admit`.
reseat_replace_and_exchange = O sostituisci il passeggero o scambi i posti, non tutte e due le cose.
reseat_choose_one = Scegline una.
reseat_same_seat = { $passenger } ha già il { $place }, per la { $trip }.
reseat_name_another = Indica un posto diverso.
reseat_partner_gone = L'altro passeggero non ha più il posto { $seat }, per la { $trip }.
reseat_exchange_or_replace = Scegli un posto libero.
    .terminal = Scegli un posto libero. Per fare a cambio aggiungi --exchange, per disdire la sua prenotazione --replace.
reseat_ask_to_exchange = Scegli un posto libero, o chiedi a un organizzatore di fare lo scambio.
family_has_places = Tutta la tua famiglia ha già prenotato per la { $trip }.
