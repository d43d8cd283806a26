seats_counted = { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }
room_on_trip = { $free ->
        [one] { $free } libre
       *[other] { $free } libres
    } de { $seats }
room_on_trip_with_line = { room_on_trip }, { $waiting } en espera
room_on_trip_with_held = { room_on_trip }, { $held ->
        [one] { $held } guardado
       *[other] { $held } guardados
    }, { $waiting } en espera
the_departure = Salida
the_return = Vuelta
clock_and_place = { $clock } { $place }

vehicle_was_added = Se añadió el { $vehicle }, con { seats_counted }. Ya se puede reservar.
vehicle_was_added_in_rows = Se añadió el { $vehicle }, con { seats_counted } en { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } de { $columns }. Ya se puede reservar.
vehicle_was_removed = { $count ->
        [0] Se dio de baja el { $vehicle }.
        [one] Se dio de baja el { $vehicle }. Se canceló el viaje { $trips }.
       *[other] Se dio de baja el { $vehicle }. Se cancelaron los viajes { $trips }.
    }
floor_legend = Los asientos entre paréntesis están apartados: solo los dan los organizadores.
vehicle_heading = { CAPITALISED($vehicle) }

trip_was_changed = { $done ->
        [Added] Se añadió el { $trip } con { $vehicles }. Asientos: { $room }.
        [Extended] Se amplió el { $trip }, ahora con { $vehicles }. Asientos: { $room }.
        [Reopened] Se reabrió el { $trip } con { $vehicles }. Asientos: { $room }.
       *[Changed] Se cambió el { $trip }, con { $vehicles }. Asientos: { $room }.
    }
trip_was_cancelled = Se canceló el { $trip }.
swap_was_made = Se sustituyó el vehículo en el { $trip }. Asientos: { $room }.
swap_would_do = Si { $new } sustituye a { $old } en el { $trip }:
drop_would_do = Si se quita { $old } del { $trip }:
drop_was_made = Se quitó { $old } del { $trip }. Asientos: { $room }.
trip_was_called_off = El { $trip } está cancelado.
offer_was_made = { $withdrawn ->
        [true] El coche { $number } ya no se ofrece para el { $trip }.
       *[false] El coche { $number } queda ofrecido para el { $trip }. Sus asientos se podrán reservar cuando lo añada un organizador.
    }
swap_would_move_nobody = Nadie cambiaría de asiento ni lo perdería.

card_heading = { CAPITALISED($trip) }, con { $vehicles }. Asientos: { $room }.
card_call = { $at }  { $place }
card_offer = { $name } ofrece el coche { $number }, con { seats_counted }.
rule_opens = Las reservas se abren el { $at }.
rule_closes = { $is_closed ->
        [true] Las reservas se cerraron el { $at }.
       *[false] Las reservas se cierran el { $at }.
    }
rule_most_seats = Cada socio puede reservar hasta { $most ->
        [one] { $most } asiento
       *[other] { $most } asientos
    }.
rule_guests_from = Para invitados se puede reservar desde el { $at }.
rule_holding = Los asientos que se liberan se guardan para el primer grupo en espera, hasta que quepa o se cierren las reservas.

reserved_a_seat = Reservado: { $passenger } tiene el asiento { $seat } de { $vehicle } (reserva { $id }).
reserved_a_place_in_line = En espera: { $passenger } tiene el puesto { $place } de la lista (reserva { $id }).
reserved_at_a_stop = La recogida es en { $stop }, el { $at }.
booking_was_so_already = No se cambió nada: la reserva ya estaba así.
this_is_the_trip = { $under_way ->
        [true] Es el { $trip }, que está en camino.
       *[false] Es el { $trip }.
    }

seat_map_heading = { $held ->
        [true] { $vehicle }, { seats_counted } para quienes esperan
       *[false] { $vehicle }, { seats_counted } { $seats ->
            [one] libre
           *[other] libres
        }
    }
seat_map_legend = × está apartado: solo lo dan los organizadores.
seat_map_own_stop = Recogida de { $passenger }: { $pick_up }.
seat_map_trip = { $state ->
        [Cancelled] { CAPITALISED($trip) }: cancelado.
        [UnderWay] { CAPITALISED($trip) }: está en camino.
        [Left] { CAPITALISED($trip) }: ya salió.
       *[Ahead] { CAPITALISED($trip) }. Asientos: { $room }.
    }
seat_map_shared_trip = { $state ->
        [Cancelled] { CAPITALISED($trip) }, con { $vehicles }: cancelado.
        [UnderWay] { CAPITALISED($trip) }, con { $vehicles }: está en camino.
        [Left] { CAPITALISED($trip) }, con { $vehicles }: ya salió.
       *[Ahead] { CAPITALISED($trip) }, con { $vehicles }. Asientos: { $room }.
    }
seat_map_line = En espera: { $passengers }
seat_map_place_in_line = { $place }. { $passenger }

trip_named_by_places = De { $from } a { $to }
trip_named_by_start = Viaje desde { $from }
trip_named_by_end = Viaje a { $to }
drivers_list_trip = { $cancelled ->
        [true] { CAPITALISED($trip) }: cancelado.
       *[false] { CAPITALISED($trip) }. Asientos: { $room }.
    }
drivers_list_heading = { $heading }: { $count }
drivers_list_load = { $passengers ->
        [one] { $passengers } pasajero en { seats_counted }
       *[other] { $passengers } pasajeros en { seats_counted }
    }
drivers_list_waiting = Lista de espera
drivers_list_in_line = { $count } en espera
drivers_page_title = { $trip }: listas del conductor
drivers_page_cancelled = Cancelado
drivers_page_undated = Sin fecha
drivers_page_free_seat = libre
drivers_page_kept_seat = apartado
drivers_page_empty_seats = Asientos vacíos
cannot_make_the_page = No se pudo crear la página: { $cause }.
cannot_make_the_spreadsheet = No se puede crear la hoja de cálculo

calendar_without_a_name = Viajes del club
calendar_cancelled_trip = Cancelado: { $trip }
calendar_description = Viaje { $id }, con { $vehicles }.
calendar_waiting_trip = Lista de espera: { $trip }
