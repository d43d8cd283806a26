## Seats

seat_unreadable = { $typed } is not a seat.
seat_row_comes_first = Did you mean { $seat }? The row comes first.
seat_spelling = Write the row, then the column: 2B or 2,2.
seat_not_in_vehicle = There is no seat { $seat } on { $vehicle }.
seats_run_to = { $seats ->
        [1] Its one seat is 1A.
       *[other] Its seats run from 1A to { $last }.
    }
layout_impossible = A vehicle cannot have { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } of { $columns ->
        [one] { $columns } seat
       *[other] { $columns } seats
    }.
layout_rule = Give 1 to { $rows } rows of 1 to { $columns } seats.

## Finding a vehicle

vehicle_unknown = There is no vehicle { $typed }.
vehicles_none_yet = The club has no vehicles yet: add one first.
vehicles_of_the_club = The club has { $numbers }.
vehicles_are_listed = Look at the club's vehicles.
    .terminal = See the club's vehicles with `circolo vehicle list`.
vehicle_is_gone = The { $vehicle } was removed.
vehicle_add_again = Add it again, or choose another.
vehicle_not_on_trip = The { $vehicle } is not on trip { $trip }.
vehicles_of_the_trip = That trip has { $numbers }.
vehicle_under_way_and_next = The { $vehicle } is under way on { $trips }, and its next is { $next }.
vehicle_stands_for = Its number stands for trip { $trip }.
vehicle_under_way_only = The { $vehicle } is under way on { $trip }, and has no trip ahead.
vehicle_name_the_trip_under_way = Its owner or an admin adds one. The trip under way is trip { $trip }.
    .terminal = Its owner or an admin adds one: `circolo trip add { $number } --at TIME`. For the trip under way, add --trip { $trip }.
vehicle_has_no_trip = The { $vehicle } has no trip ahead.
vehicle_add_a_trip = Its owner or an admin adds one.
    .terminal = Its owner or an admin adds one: `circolo trip add { $number } --at TIME`. For a trip that has left, add --trip ID.

## Adding and removing

vehicle_number_taken = The vehicle number { $typed } is taken.
vehicle_choose_another_number = Choose another. Case and spaces make no difference.
vehicle_not_yours = { $task ->
       *[PutOnTrip] Only the owner of { $vehicle } or an admin may put it on a trip.
        [Remove] Only the owner of { $vehicle } or an admin may remove it.
        [Transfer] Only the owner of { $vehicle } or an admin may transfer it.
    }
vehicle_ask_its_owner = Ask one of them, or add a vehicle of your own.
vehicle_removal_cancels = Removing { $vehicle } cancels { $trips }: there is no other vehicle.
vehicle_removal_takes_seats = Removing { $vehicle } takes its seats from { $trips }.
# The last item of a list of trips.
vehicle_more_trips = { $count ->
        [one] { $count } more trip
       *[other] { $count } more trips
    }
vehicle_still_booked = The { $vehicle } still has { $count ->
        [one] { $count } booking
       *[other] { $count } bookings
    } on { $trip }.
vehicle_free_it_first = Cancel them, or swap the vehicle for another.
    .terminal = Cancel them, or move them to another vehicle with `circolo trip swap`.
