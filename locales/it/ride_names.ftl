vehicle_title = { $kind ->
        [Taxi] taxi { $number }
        [Car] mezzo { $number }
       *[Bus] pullman { $number }
    }
trip_route_between = { $from } – { $to }
trip_route_from = da { $from }
trip_route_to = per { $to }
trip_name_and_route = { $name }, { $route }
trip_title_dated = gita { $id } ({ $at })
trip_title_dated_with_route = gita { $id } ({ $at }, { $route })
trip_title_undated = gita { $id } (senza data)
trip_title_undated_with_route = gita { $id } (senza data, { $route })
whereabouts_seat = posto { $seat } su { $vehicle }
whereabouts_in_line = numero { $place } in lista d'attesa
whereabouts_waiting = posto in lista d'attesa
pick_up_at_a_stop = alla fermata { $stop }, { $at }
pick_up_at_the_departure = alla partenza, { $at }
pick_up_undated = alla partenza
particular_name = { $particular ->
       *[Title] il titolo
        [About] la descrizione
        [Stops] le fermate
        [Back] il ritorno
        [Opens] l'apertura delle prenotazioni
        [Closes] la chiusura delle prenotazioni
        [MostSeats] il limite di posti
        [GuestsFrom] l'apertura agli ospiti
        [HoldForQueue] la regola della lista d'attesa
        [Fares] le quote
        [FreeUntil] il termine per disdire gratis
    }
trip_called_by_id = Gita { $id }
