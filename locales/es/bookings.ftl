booking_unknown = No existe la reserva { $id }.
booking_already_cancelled = La reserva { $id }, del viaje { $trip }, ya está cancelada.
booking_on_another_trip = La reserva { $id } es de otro viaje: el { $trip }.
bookings_are_listed = Mira la lista de reservas.
    .terminal = Mira las reservas con `circolo reservations`.
booking_seat_not_named = Falta indicar el asiento.
booking_name_a_seat = Indica un vehículo y un asiento, como B1 2B.
booking_seat_is_free = El asiento { $seat } del { $vehicle } está libre: nadie lo ha reservado para el { $trip }.
booking_check_the_map = Mira el plano de asientos, y revisa si es ese el viaje.
booking_not_yours = { $task ->
       *[Cancel] No puedes cancelar la reserva de { $passenger } en el viaje { $trip }.
        [Move] No puedes cambiar de asiento a { $passenger } en el viaje { $trip }.
        [Amend] No puedes cambiar la reserva de { $passenger } en el viaje { $trip }.
        [Replace] No puedes sustituir a { $passenger } en el viaje { $trip }.
    }
booking_who_may = Solo pueden hacerlo quien reservó, el pasajero, su tutor o un organizador del viaje.
stale_booking = La reserva cambió mientras tanto: { $passenger } tiene ahora { $place }, en el { $trip }.
bookings_not_listed = No se pudieron mostrar las reservas: { $cause }.

party_too_large = Un grupo puede tener hasta { $most } pasajeros.
party_book_in_parts = Resérvalo por partes.
party_named_twice = { $name } aparece dos veces en el grupo.
party_second_place = { $passenger } ya tiene { $place } (reserva { $id }) en el { $trip }.
party_may_be_split = El grupo tendrá asiento en cuanto el viaje { $trip } tenga { $size } libres, aunque sea en vehículos distintos.
party_is_split = El grupo va repartido en varios vehículos en el viaje { $trip }: { $shares }.
party_share = { $count } en { $number }

reserve_replacing_needs_a_seat = Para sustituir a un pasajero hace falta saber su asiento.
reserve_name_the_seat = Indica qué asiento quieres.
reserve_no_such_seat = Ningún vehículo del viaje { $trip } tiene asiento { $seat }.
reserve_look_at_the_map = Mira el plano de asientos del viaje.
reserve_full_and_gone = El viaje { $trip } está completo y ya salió.
reserve_line_is_closed = Su lista de espera está cerrada.
reserve_line_is_full = En una lista de espera caben { $most } pasajeros, y la del viaje { $trip } está llena.
reserve_ask_for_a_vehicle = Pide a un organizador que añada un vehículo.
reserve_seat_taken_by = { CAPITALISED($place) } ya lo tiene { $passenger }, en el { $trip }.
reserve_wait_instead = { $may_replace ->
        [true] El viaje está completo: anótate en la lista de espera, o sustituye a este pasajero.
       *[false] El viaje está completo: anótate en la lista de espera.
    }
    .terminal = { $may_replace ->
        [true] El viaje está completo: anótate en la lista de espera con --wait, o toma este asiento con --replace.
       *[false] El viaje está completo: anótate en la lista de espera con --wait.
    }
reserve_try_another_vehicle = Elige un asiento en otro vehículo del viaje.
    .terminal = { $may_replace ->
        [true] Elige un asiento en otro vehículo del viaje, o toma este con --replace.
       *[false] Elige un asiento en otro vehículo del viaje.
    }
reserve_try_these = Elige un asiento libre, como { $seats }.
    .terminal = { $may_replace ->
        [true] Elige un asiento libre, como { $seats }, o toma este con --replace.
       *[false] Elige un asiento libre, como { $seats }.
    }
reserve_no_room = { $free ->
        [0] El { $trip } está completo: no quedan asientos.
        [one] El { $trip } solo tiene { $free } asiento libre para un grupo de { $size }, así que no se reservó nada.
       *[other] El { $trip } solo tiene { $free } asientos libres para un grupo de { $size }, así que no se reservó nada.
    }
reserve_join_the_line = Anótate en la lista de espera.
    .terminal = Anótate en la lista de espera con --wait.
reserve_seat_taken = Ese asiento está ocupado.
reserve_choose_another = Elige otro.
reserve_in_another_vehicle = En el { $vehicle } no queda sitio, así que { $passenger } va en otro vehículo del viaje.

reseat_is_waiting = { $passenger } está en la lista de espera del { $trip }, y no tiene asiento que cambiar.
reseat_wait_for_a_seat = Tendrá asiento en cuanto quede uno libre.
    .terminal = Tendrá asiento en cuanto quede uno libre. Un organizador puede darle uno fuera de turno con `circolo admit`.
reseat_replace_and_exchange = No se puede sustituir a un pasajero y a la vez intercambiar su asiento.
reseat_choose_one = Elige una de las dos cosas.
reseat_same_seat = { $passenger } ya tiene { $place }, en el { $trip }.
reseat_name_another = Indica otro asiento.
reseat_partner_gone = El otro pasajero ya no tiene el asiento { $seat }, en el { $trip }.
reseat_exchange_or_replace = Elige un asiento libre.
    .terminal = Elige un asiento libre. Para intercambiarlo con esa persona añade --exchange; para cancelar su reserva, --replace.
reseat_ask_to_exchange = Elige un asiento libre, o pide a un organizador que intercambie los dos.
family_has_places = Toda tu familia tiene ya reserva en el { $trip }.
