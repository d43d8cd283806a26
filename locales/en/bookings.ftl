## Finding a booking, and who may change it. $place is such as "seat 2B on B1".

booking_unknown = There is no booking { $id }.
booking_already_cancelled = Booking { $id }, on trip { $trip }, is already cancelled.
booking_on_another_trip = Booking { $id } is on another trip: trip { $trip }.
bookings_are_listed = Look at the list of bookings.
    .terminal = See the bookings with `circolo reservations`.
booking_seat_not_named = No seat was named.
booking_name_a_seat = Name a vehicle and a seat, such as B1 2B.
booking_seat_is_free = Seat { $seat } on { $vehicle } is free: nobody has booked it for { $trip }.
booking_check_the_map = Look at the seat map, and check the trip.
booking_not_yours = { $task ->
       *[Cancel] You may not cancel the booking of { $passenger } on trip { $trip }.
        [Move] You may not move the booking of { $passenger } on trip { $trip }.
        [Amend] You may not change the booking of { $passenger } on trip { $trip }.
        [Replace] You may not replace the booking of { $passenger } on trip { $trip }.
    }
booking_who_may = Only the member who booked it, its passenger, their guardian or an organiser of the trip may.
stale_booking = The booking has changed meanwhile: { $passenger } now has { $place }, on { $trip }.
bookings_not_listed = The bookings could not be listed: { $cause }.

## Parties

party_too_large = A party is at most { $most } passengers.
party_book_in_parts = Book it in parts.
party_named_twice = { $name } is named twice in the party.
party_second_place = { $passenger } already has { $place } (booking { $id }) on { $trip }.
party_may_be_split = The party is seated as soon as trip { $trip } has { $size } free seats, even in different vehicles.
party_is_split = The party is split between vehicles on trip { $trip }: { $shares }.
party_share = { $count } in { $number }

## Reserving

reserve_replacing_needs_a_seat = Replacing a passenger needs a seat.
reserve_name_the_seat = Name the seat to take.
reserve_no_such_seat = No vehicle of trip { $trip } has a seat { $seat }.
reserve_look_at_the_map = Look at the trip's seat map.
reserve_full_and_gone = Trip { $trip } is full and has left.
reserve_line_is_closed = Its waiting list is closed.
reserve_line_is_full = A waiting list holds at most { $most } passengers, and that of trip { $trip } has no room.
reserve_ask_for_a_vehicle = Ask an organiser to add a vehicle.
reserve_seat_taken_by = { CAPITALISED($place) } is taken by { $passenger }, on { $trip }.
reserve_wait_instead = { $may_replace ->
        [true] The trip is full: join its waiting list, or replace this passenger.
       *[false] The trip is full: join its waiting list.
    }
    .terminal = { $may_replace ->
        [true] The trip is full: join its waiting list with --wait, or take this one with --replace.
       *[false] The trip is full: join its waiting list with --wait.
    }
reserve_try_another_vehicle = Choose a seat in another of the trip's vehicles.
    .terminal = { $may_replace ->
        [true] Choose a seat in another of the trip's vehicles, or take this one with --replace.
       *[false] Choose a seat in another of the trip's vehicles.
    }
reserve_try_these = Choose a free seat, such as { $seats }.
    .terminal = { $may_replace ->
        [true] Choose a free seat, such as { $seats }, or take this one with --replace.
       *[false] Choose a free seat, such as { $seats }.
    }
reserve_no_room = { $free ->
        [0] { CAPITALISED($trip) } is full: every seat is taken.
        [one] { CAPITALISED($trip) } has only { $free } free seat for a party of { $size }, so nobody was booked.
       *[other] { CAPITALISED($trip) } has only { $free } free seats for a party of { $size }, so nobody was booked.
    }
reserve_join_the_line = Join its waiting list.
    .terminal = Join its waiting list with --wait.
reserve_seat_taken = That seat is taken.
reserve_choose_another = Choose another.
reserve_in_another_vehicle = The { $vehicle } has no room, so { $passenger } is in another of the trip's vehicles.

## Changing seats

reseat_is_waiting = { $passenger } is on the waiting list of { $trip }, and has no seat to change.
reseat_wait_for_a_seat = A seat is given as soon as one is free.
    .terminal = A seat is given as soon as one is free. An organiser can give one out of turn with `circolo admit`.
reseat_replace_and_exchange = A passenger is replaced or exchanged, not both.
reseat_choose_one = Choose one of the two.
reseat_same_seat = { $passenger } already has { $place }, on { $trip }.
reseat_name_another = Name a different seat.
reseat_partner_gone = The other passenger no longer has seat { $seat }, on { $trip }.
reseat_exchange_or_replace = Choose a free seat.
    .terminal = Choose a free seat. To change places with them add --exchange, or to cancel their booking --replace.
reseat_ask_to_exchange = Choose a free seat, or ask an organiser to exchange the two.
family_has_places = Your whole family has a place on { $trip } already.
