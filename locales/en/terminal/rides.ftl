## Parts of the messages below. $trip is a trip's title, and $room the phrase `room_on_trip`.

seats_counted = { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }
room_on_trip = { $free } of { seats_counted } free
room_on_trip_with_line = { $free } of { seats_counted } free, { $waiting } waiting

## Vehicles

vehicle_was_added = Added { $vehicle } with { seats_counted }. It can be booked at once.
vehicle_was_added_in_rows = Added { $vehicle } with { seats_counted } in { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } of { $columns }. It can be booked at once.
vehicle_was_removed = { $count ->
        [0] Removed { $vehicle }.
        [one] Removed { $vehicle }. Trip { $trips } is cancelled.
       *[other] Removed { $vehicle }. Trips { $trips } are cancelled.
    }
vehicle_heading = { CAPITALISED($vehicle) }

## Trips

trip_was_changed = { $done ->
        [Added] Added { $trip } with { $vehicles }: { $room }.
        [Extended] Extended { $trip } with { $vehicles }: { $room }.
       *[Changed] Changed { $trip } with { $vehicles }: { $room }.
    }
trip_was_cancelled = Cancelled { $trip }.
swap_was_made = Swapped on { $trip }: { $room }.
swap_would_do = If { $new } replaces { $old } on { $trip }:
swap_would_move_nobody = Nobody would change seats or lose one.

## Bookings

reserved_a_seat = Booked: { $passenger } has seat { $seat } on { $vehicle } (booking { $id }).
reserved_a_place_in_line = Waiting: { $passenger } is number { $place } in line (booking { $id }).
this_is_the_trip = { $under_way ->
        [true] This is { $trip }, which is under way.
       *[false] This is { $trip }.
    }

## Seat maps. $vehicles are all of the trip's, where only one is drawn.

seat_map_heading = { $vehicle }, { seats_counted } free
seat_map_trip = { $state ->
        [Cancelled] { CAPITALISED($trip) }: cancelled.
        [UnderWay] { CAPITALISED($trip) }: it is under way.
        [Left] { CAPITALISED($trip) }: it has left.
       *[Ahead] { CAPITALISED($trip) }: { $room }.
    }
seat_map_shared_trip = { $state ->
        [Cancelled] { CAPITALISED($trip) }, with { $vehicles }: cancelled.
        [UnderWay] { CAPITALISED($trip) }, with { $vehicles }: it is under way.
        [Left] { CAPITALISED($trip) }, with { $vehicles }: it has left.
       *[Ahead] { CAPITALISED($trip) }, with { $vehicles }: { $room }.
    }
seat_map_line = Waiting: { $passengers }
seat_map_place_in_line = { $place }. { $passenger }

## The drivers' lists, in the terminal and as a page

trip_named_by_places = { $from } to { $to }
trip_named_by_start = Trip from { $from }
trip_named_by_end = Trip to { $to }
trip_named_by_id = Trip { $id }
drivers_list_trip = { $cancelled ->
        [true] { CAPITALISED($trip) }: cancelled.
       *[false] { CAPITALISED($trip) }: { $room }.
    }
drivers_list_heading = { $heading }: { $count }
drivers_list_load = { $passengers ->
        [one] { $passengers } passenger in { seats_counted }
       *[other] { $passengers } passengers in { seats_counted }
    }
drivers_list_waiting = Waiting list
drivers_list_in_line = { $count } in line
drivers_page_title = { $trip }: drivers' lists
drivers_page_cancelled = Cancelled
drivers_page_undated = Undated
drivers_page_free_seat = free
cannot_make_the_page = The page could not be made: { $cause }.
cannot_make_the_spreadsheet = Cannot make the spreadsheet

## The calendar

calendar_without_a_name = Club trips
calendar_cancelled_trip = Cancelled: { $trip }
calendar_description = Trip { $id }, with { $vehicles }.
