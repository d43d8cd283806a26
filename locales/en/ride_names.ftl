## Phrases that name a vehicle, a trip or a place on one

vehicle_title = { $kind ->
        [Taxi] taxi { $number }
        [Car] car { $number }
       *[Bus] bus { $number }
    }
trip_route_between = { $from } to { $to }
trip_route_from = from { $from }
trip_route_to = to { $to }
trip_name_and_route = { $name }, { $route }
trip_title_dated = trip { $id } ({ $at })
trip_title_dated_with_route = trip { $id } ({ $at }, { $route })
trip_title_undated = trip { $id } (undated)
trip_title_undated_with_route = trip { $id } (undated, { $route })
whereabouts_seat = seat { $seat } on { $vehicle }
whereabouts_in_line = place { $place } on the waiting list
whereabouts_waiting = a place on the waiting list
pick_up_at_a_stop = at { $stop }, { $at }
pick_up_at_the_departure = at the departure, { $at }
pick_up_undated = at the departure
particular_name = { $particular ->
       *[Title] the title
        [About] the description
        [Stops] the stops
        [Back] the return
        [Opens] the opening of booking
        [Closes] the close of booking
        [MostSeats] the limit on seats
        [GuestsFrom] the time for guests
        [HoldForQueue] the rule of the waiting list
        [Fares] the fares
        [FreeUntil] the end of free cancelling
    }
trip_called_by_id = Trip { $id }
