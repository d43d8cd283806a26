vehicle_title = { $kind ->
        [Taxi] taxi { $number }
        [Car] coche { $number }
       *[Bus] autobús { $number }
    }
trip_route_between = de { $from } a { $to }
trip_route_from = desde { $from }
trip_route_to = a { $to }
trip_name_and_route = { $name }, { $route }
trip_title_dated = viaje { $id } ({ $at })
trip_title_dated_with_route = viaje { $id } ({ $at }, { $route })
trip_title_undated = viaje { $id } (sin fecha)
trip_title_undated_with_route = viaje { $id } (sin fecha, { $route })
whereabouts_seat = el asiento { $seat } de { $vehicle }
whereabouts_in_line = el puesto { $place } de la lista de espera
whereabouts_waiting = un puesto en la lista de espera
pick_up_at_a_stop = en { $stop }, el { $at }
pick_up_at_the_departure = en el lugar de salida, el { $at }
pick_up_undated = en el lugar de salida
particular_name = { $particular ->
       *[Title] el título
        [About] la descripción
        [Stops] las paradas
        [Back] la vuelta
        [Opens] la apertura de las reservas
        [Closes] el cierre de las reservas
        [MostSeats] el límite de asientos
        [GuestsFrom] la fecha para invitados
        [HoldForQueue] la regla de la lista de espera
        [Fares] las tarifas
        [FreeUntil] el plazo para cancelar gratis
    }
trip_called_by_id = Viaje { $id }
