## Parts of the messages below. $trip is a trip's title, and $room the phrase `room_on_trip`.

seats_counted = { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }
room_on_trip = { $free } of { seats_counted } free
room_on_trip_with_line = { $free } of { seats_counted } free, { $waiting } waiting
room_on_trip_with_held = { $free } of { seats_counted } free, { $held } held for the queue, { $waiting } waiting
the_departure = Departure
the_return = Back
clock_and_place = { $clock } { $place }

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
floor_legend = A seat in brackets is kept back: only organisers give it out.
vehicle_heading = { CAPITALISED($vehicle) }

## Trips

trip_was_changed = { $done ->
        [Added] Added { $trip } with { $vehicles }: { $room }.
        [Extended] Extended { $trip } with { $vehicles }: { $room }.
        [Reopened] Reopened { $trip } with { $vehicles }: { $room }.
       *[Changed] Changed { $trip } with { $vehicles }: { $room }.
    }
trip_was_cancelled = Cancelled { $trip }.
swap_was_made = Swapped on { $trip }: { $room }.
swap_would_do = If { $new } replaces { $old } on { $trip }:
drop_would_do = If { $old } is taken off { $trip }:
drop_was_made = Took { $old } off { $trip }: { $room }.
trip_was_called_off = { CAPITALISED($trip) } is cancelled.
offer_was_made = { $withdrawn ->
        [true] { $number } is not on offer for { $trip }.
       *[false] { $number } is on offer for { $trip }. Its seats can be booked once an organiser adds it.
    }
swap_would_move_nobody = Nobody would change seats or lose one.

## All that a trip says

card_heading = { CAPITALISED($trip) }, with { $vehicles }: { $room }.
card_call = { $at }  { $place }
card_offer = { $name } offers the car { $number }, with { seats_counted }.
rule_opens = Booking opens on { $at }.
rule_closes = { $is_closed ->
        [true] Booking closed on { $at }.
       *[false] Booking closes on { $at }.
    }
rule_most_seats = A member books at most { $most ->
        [one] { $most } place
       *[other] { $most } places
    }.
rule_guests_from = Guests can be booked from { $at }.
rule_holding = Freed seats are held for the party first in line until it fits or booking closes.

## Bookings

reserved_a_seat = Booked: { $passenger } has seat { $seat } on { $vehicle } (booking { $id }).
reserved_a_place_in_line = Waiting: { $passenger } is number { $place } in line (booking { $id }).
reserved_at_a_stop = The pick-up is at { $stop }, { $at }.
booking_was_so_already = Nothing was changed: the booking was so already.
this_is_the_trip = { $under_way ->
        [true] This is { $trip }, which is under way.
       *[false] This is { $trip }.
    }

## Seat maps. $vehicles are all of the trip's, where only one is drawn.

seat_map_heading = { $held ->
        [true] { $vehicle }, { seats_counted } held for the queue
       *[false] { $vehicle }, { seats_counted } free
    }
seat_map_legend = × is kept back: only organisers give it out.
seat_map_own_stop = { $passenger } gets on at { $pick_up }.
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
drivers_page_kept_seat = kept back
drivers_page_empty_seats = Empty seats
cannot_make_the_page = The page could not be made: { $cause }.
cannot_make_the_spreadsheet = Cannot make the spreadsheet

## The calendar

calendar_without_a_name = Club trips
calendar_cancelled_trip = Cancelled: { $trip }
calendar_description = Trip { $id }, with { $vehicles }.
calendar_waiting_trip = Waiting list: { $trip }
