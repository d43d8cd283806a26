## Phrases that name a vehicle, a trip or a place on one

vehicle_title = { $kind ->
        [Taxi] taxi { $number }
       *[Bus] bus { $number }
    }
trip_route_between = { $from } to { $to }
trip_route_from = from { $from }
trip_route_to = to { $to }
trip_title_dated = trip { $id } ({ $at })
trip_title_dated_with_route = trip { $id } ({ $at }, { $route })
trip_title_undated = trip { $id } (undated)
trip_title_undated_with_route = trip { $id } (undated, { $route })
whereabouts_seat = seat { $seat } on { $vehicle }
whereabouts_in_line = place { $place } on the waiting list
whereabouts_waiting = a place on the waiting list
