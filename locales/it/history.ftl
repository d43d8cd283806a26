deed_given = { $passenger } ha ora il { $to }.
deed_seated = { $passenger } esce dalla lista d'attesa e ha il { $to }.
deed_party_split = Il gruppo è diviso su più mezzi.
deed_moved = { $passenger } passa dal { $from } al { $to }.
deed_unseated = { $passenger } perde il { $from } e prende il { $to }.
deed_stranded = { $passenger } perde il { $from } e ne aspetta un altro, perché il mezzo { $vehicle } è stato tolto.
deed_transferred = La prenotazione di { $passenger } passa dalla gita senza data { $undated } alla gita { $trip }.
deed_cancelled = La prenotazione di { $passenger } ({ $from }) è annullata.
deed_cancelled_because = La prenotazione di { $passenger } ({ $from }) è annullata, { deed_cause }.
deed_cause = { $cause ->
       *[Replaced] perché il posto è stato dato a un'altra persona
        [TripCancelled] perché la gita non si fa più
        [NoVehicleLeft] perché la gita è rimasta senza mezzi
        [MemberLeft] perché { $leaver } ha lasciato il circolo
    }
deed_restored = La gita si fa, e { $passenger } ha di nuovo il { $to }.
deed_stop_changed = Ora { $passenger } sale { $pick_up }.
deed_stop_removed = La gita non fa più la fermata { $name }.
deed_noted = La nota sulla prenotazione di { $passenger } è cambiata.
reason_given = Il motivo: «{ $reason }».
deed_of_format_1 = { $action ->
       *[Booked] Prenotazione per { $passenger }: { $detail }.
        [Queued] Ingresso di { $passenger } in lista d'attesa: { $detail }.
        [Seated] { $passenger } ha lasciato la lista d'attesa: { $detail }.
        [Moved] { $passenger } ha cambiato posto: { $detail }.
        [Unseated] Ritorno di { $passenger } in lista d'attesa: { $detail }.
        [Transferred] La prenotazione di { $passenger } è stata trasferita: { $detail }.
        [Cancelled] La prenotazione di { $passenger } è stata annullata: { $detail }.
    }

detail_moved = dal { $from } al { $to }
detail_unseated = dal { $from }
detail_stranded = dal { $from }, perché il mezzo { $vehicle } è stato tolto
detail_transferred = dalla gita senza data { $undated } alla gita { $trip }
detail_cancelled_because = { $from }, { deed_cause }
detail_stop = sale { $pick_up }
detail_note = la nota
detail_by_upgrade = { $detail } (con l'aggiornamento del file del circolo)

notice_changed_by = Modifica fatta da { $name } nella { $trip }.
notice_changed_at_closing = Si tratta della { $trip }: chiuse le prenotazioni, sono stati assegnati i posti tenuti per chi aspettava.
notice_return_changed = Ora il ritorno della tua gita è previsto per { $back }.
notice_return_cleared = La tua gita non ha più un orario di ritorno.
notice_accept_offer = Per accettare o rifiutare { $number }, apri la gita { $trip }.
    .terminal = Per accettare: `circolo trip extend { $trip } { $number }`.
notice_changed_by_upgrade = Si tratta della { $trip }, cambiata con l'aggiornamento del file del circolo.
notice_trip_cancelled = { $trip }: la gita di { $at } è annullata.
notice_undated_trip_cancelled = { $trip }: la gita è annullata.
notice_place_lost = { $passenger } non ha più il { $from }.
notice_leaves_at = { $trip }: si parte alle { $new }, non più alle { $old }.
notice_leaves_on = { $trip }: si parte { $new }, non più { $old }.
notice_is_dated = { $trip }: si parte { $new }.
notice_other_place = { $end ->
       *[From] { $trip }: si parte da { $new }, non più da { $old }.
        [To] { $trip }: la meta ora è { $new }, non più { $old }.
    }
notice_new_place = { $end ->
       *[From] { $trip }: si parte da { $new }.
        [To] { $trip }: la meta ora è { $new }.
    }
notice_place_dropped = { $end ->
       *[From] { $trip }: non è più indicata la partenza da { $old }.
        [To] { $trip }: non è più indicata la meta { $old }.
    }
headline_of_trip = { $trip }: { $lead }
notice_more_changes = Nelle tue prenotazioni { $count ->
        [one] c'è ancora { $count } modifica
       *[other] ci sono altre { $count } modifiche
    }.
notice_check_calendar = Controlla sul tuo calendario.

retimed_has_left = La { $trip } è già partita, secondo l'ora di { $zone }.
retimed_skipped = La { $trip } parte invece { $leaves }, perché nel fuso { $zone } il cambio dell'ora salta quell'orario.
retimed_keeps_time = La { $trip } parte sempre alle { $clock }, ora di { $zone } (UTC{ $offset }).
retimed_more = Lo stesso vale per { $count ->
        [one] { $count } gita successiva
       *[other] { $count } gite successive
    }.
retimed_would_have_left = { $others ->
        [0] Nel fuso { $zone } adesso è { $now }, quindi la { $trip } risulterebbe già partita.
        [one] Nel fuso { $zone } adesso è { $now }, quindi la { $trip } e un'altra risulterebbero già partite.
       *[other] Nel fuso { $zone } adesso è { $now }, quindi la { $trip } e altre { $others } risulterebbero già partite.
    }
retimed_give_a_later_time = Se deve ancora partire, prima spostala più avanti.

upgrade_retimed_trip = La { $trip } segue le nuove regole orarie di { $zone }.
upgrade_dropped_vehicle = La { $trip } non ha più il mezzo { $vehicle }, che è stato tolto.
upgrade_cancelled_trip = La { $trip } è annullata, perché i suoi mezzi sono stati tolti.
upgrade_did_it = È cambiata con l'aggiornamento del file del circolo.
