deed_given = { $passenger } recibe { $to }.
deed_seated = { $passenger } sale de la lista de espera y recibe { $to }.
deed_party_split = El grupo va repartido en varios vehículos.
deed_moved = { $passenger } deja { $from } y ocupa { $to }.
deed_unseated = { $passenger } pierde { $from } y pasa a ocupar { $to }.
deed_stranded = { $passenger } pierde { $from } y espera otro, porque se dio de baja el vehículo { $vehicle }.
deed_transferred = La reserva de { $passenger } pasa del viaje sin fecha { $undated } al viaje { $trip }.
deed_cancelled = Se canceló la reserva de { $passenger }, que tenía { $from }.
deed_cancelled_because = Se canceló la reserva de { $passenger }, que tenía { $from }, { deed_cause }.
deed_cause = { $cause ->
       *[Replaced] porque el asiento se dio a otra persona
        [TripCancelled] porque el viaje está cancelado
        [NoVehicleLeft] porque el viaje se quedó sin vehículos
        [MemberLeft] porque { $leaver } ha dejado el club
    }
deed_restored = El viaje vuelve a estar en pie, y { $passenger } recupera { $to }.
deed_stop_changed = { $passenger } ahora sube { $pick_up }.
deed_stop_removed = El viaje ya no para en { $name }.
deed_noted = Se cambió la nota de la reserva de { $passenger }.
reason_given = El motivo: «{ $reason }».
deed_of_format_1 = { $action ->
       *[Booked] Se reservó para { $passenger }: { $detail }.
        [Queued] { $passenger } entró en la lista de espera: { $detail }.
        [Seated] { $passenger } salió de la lista de espera: { $detail }.
        [Moved] Se cambió de asiento a { $passenger }: { $detail }.
        [Unseated] { $passenger } volvió a la lista de espera: { $detail }.
        [Transferred] Se trasladó la reserva de { $passenger }: { $detail }.
        [Cancelled] Se canceló la reserva de { $passenger }: { $detail }.
    }

detail_moved = deja { $from } y ocupa { $to }
detail_unseated = tenía { $from }
detail_stranded = tenía { $from }, y se dio de baja el vehículo { $vehicle }
detail_transferred = del viaje sin fecha { $undated } al viaje { $trip }
detail_cancelled_because = { $from }, { deed_cause }
detail_stop = sube { $pick_up }
detail_note = la nota
detail_by_upgrade = { $detail } (al actualizar el archivo del club)

notice_changed_by = El cambio lo hizo { $name }, en el { $trip }.
notice_changed_at_closing = Es el { $trip }: los asientos guardados se repartieron al cerrarse las reservas.
notice_return_changed = La vuelta de tu viaje está prevista ahora para el { $back }.
notice_return_cleared = Tu viaje ya no tiene hora de vuelta.
notice_accept_offer = Abre el viaje { $trip } para aceptar o rechazar el coche { $number }.
    .terminal = Para aceptarlo: `circolo trip extend { $trip } { $number }`.
notice_changed_by_upgrade = Es el { $trip }, que cambió al actualizar el archivo del club.
notice_trip_cancelled = { $trip }: se canceló el viaje del { $at }.
notice_undated_trip_cancelled = { $trip }: se canceló el viaje.
notice_place_lost = { $passenger } ya no tiene { $from }.
notice_leaves_at = { $trip }: la hora de salida ahora es { $new }, no { $old }.
notice_leaves_on = { $trip }: ahora se sale el { $new }, no el { $old }.
notice_is_dated = { $trip }: ahora se sale el { $new }.
notice_other_place = { $end ->
       *[From] { $trip }: ahora se sale desde { $new }, no desde { $old }.
        [To] { $trip }: ahora el destino es { $new }, no { $old }.
    }
notice_new_place = { $end ->
       *[From] { $trip }: ahora se sale desde { $new }.
        [To] { $trip }: ahora el destino es { $new }.
    }
notice_place_dropped = { $end ->
       *[From] { $trip }: ya no figura { $old } como lugar de salida.
        [To] { $trip }: ya no figura { $old } como destino.
    }
headline_of_trip = { $trip }: { $lead }
notice_more_changes = Hubo { $count ->
        [one] { $count } cambio más
       *[other] { $count } cambios más
    } en tus reservas.
notice_check_calendar = Revísalo en tu calendario.

retimed_has_left = El { $trip } ya salió, según la hora de { $zone }.
retimed_skipped = El { $trip } saldrá el { $leaves }, porque en { $zone } se adelanta el reloj y su hora se salta.
retimed_keeps_time = El { $trip } mantiene su hora de salida, { $clock }, en la zona { $zone } (UTC{ $offset }).
retimed_more = Lo mismo pasa con { $count ->
        [one] { $count } viaje posterior
       *[other] { $count } viajes posteriores
    }.
retimed_would_have_left = { $others ->
        [0] En { $zone } ya es { $now }, así que el { $trip } ya habría salido.
        [one] En { $zone } ya es { $now }, así que el { $trip } y { $others } más ya habrían salido.
       *[other] En { $zone } ya es { $now }, así que el { $trip } y otros { $others } ya habrían salido.
    }
retimed_give_a_later_time = Si aún no ha salido, empieza por retrasar su hora.

upgrade_retimed_trip = El { $trip } sigue las nuevas reglas horarias de { $zone }.
upgrade_dropped_vehicle = El { $trip } ya no lleva el vehículo { $vehicle }, que se dio de baja.
upgrade_cancelled_trip = Se canceló el { $trip }, porque sus vehículos se dieron de baja.
upgrade_did_it = El cambio se hizo al actualizar el archivo del club.
