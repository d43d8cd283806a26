## Seats

seat_unreadable = { $typed } is not a seat.
seat_row_comes_first = Did you mean { $seat }? The row comes first.
seat_spelling = Write the row, then the column: 2B or 2,2.
seat_not_in_vehicle = There is no seat { $seat } on { $vehicle }.
seats_run_to = { $seats ->
        [1] Its one seat is { $first }.
       *[other] Its seats run from { $first } to { $last }.
    }
seats_of_a_row = { $seats ->
        [1] Row { $row } has only { $first }.
       *[other] Row { $row } runs from { $first } to { $last }.
    }
seat_is_kept = Seat { $seat } on { $vehicle } is kept back: only an organiser gives it out.
choose_a_seat_not_kept = Choose another seat, or ask an organiser.

## Layouts

layout_impossible = A vehicle cannot have { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } of { $columns ->
        [one] { $columns } seat
       *[other] { $columns } seats
    }.
layout_rule = Give 1 to { $rows } rows of 1 to { $columns } seats.
layout_spelling = Give the rows from the front, parted by /. o is a seat, x a seat kept back, _ no seat, and *N repeats a row: xo_oo/oo_oo*11/ooooo.
layout_has_no_seat = The layout has no seat.
layout_bad_sign = Row { $row } of the layout has { $sign }, which is not o, x or _.
layout_empty_row = Row { $row } of the layout is empty.
layout_bad_repeat = Row { $row } of the layout cannot be repeated { $typed } times.
layout_ragged = The layout is ragged: row { $row } is { $places } wide, and row 1 is { $width }.
layout_fill_with_gaps = Make every row as wide as the others, with _ where there is no seat.
layout_too_wide = Row { $row } of the layout has more than { $most } seats and gaps.
layout_too_long = The layout has more than { $most } rows.
layout_and_size = A layout gives the rows and columns itself.
give_layout_or_size = Give a layout or a size, not both.
model_unknown = There is no model of vehicle called { $typed }.
model_long_coach = Long coach with a guide's seat and a middle door
model_coach_with_door = Coach with a guide's seat and a middle door
model_coach = Coach
model_small_coach = Small coach
model_minibus = Minibus
model_van = Van
model_large_car = Large car
model_car = Car
model_small_car = Small car

## Members' cars

car_must_be_offered = Ask its owner to offer it for this trip.
    .terminal = Ask its owner to offer it: `circolo trip offer TRIP NUMBER`.
car_can_be_dropped = It can be taken off the trip.
    .terminal = `circolo trip drop` takes it off.
only_cars_are_offered = Only a car can be offered, and not the { $vehicle }: its owner would organise the whole trip.
ask_an_admin_to_add_it = Ask an admin to add it to the trip.
trip_takes_no_offers = { CAPITALISED($trip) } has left or is cancelled, and takes no more offers.
too_many_offers = A trip has at most { $most } offers waiting.
car_is_the_last = The { $vehicle } is the only vehicle of { $trip }, which only an organiser may cancel.
car_ask_for_a_swap = Ask an organiser to swap it for another first.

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
        [Offer] Only the owner of { $vehicle } or an admin may offer it, or take the offer back.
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
