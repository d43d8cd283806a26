## Finding a trip, and who may change it

trip_unknown = There is no trip { $id }.
trips_are_listed = Look at the list of trips.
    .terminal = See the trips with `circolo trip list`.
trip_taken_over = Trip { $id } was undated, and trip { $heir } has taken it over.
trip_use_the_heir = Use trip { $heir }.
ride_not_named = Neither a vehicle nor a trip was named.
ride_name_one = Name one of them.
trip_not_yours = { $task ->
       *[Edit] Only an organiser of trip { $id } may edit it.
        [Extend] Only an organiser of trip { $id } may extend it.
        [Cancel] Only an organiser of trip { $id } may cancel it.
        [Swap] Only an organiser of trip { $id } may swap its vehicles.
        [Drop] Only an organiser of trip { $id } may take another's vehicle off it.
        [Copy] Only an organiser of trip { $id } may copy it.
        [Reopen] Only an organiser of trip { $id } may reopen it.
        [Admit] Only an organiser of trip { $id } may seat someone out of turn.
        [NameOrganisers] Only an organiser of trip { $id } may change its organisers.
        [Announce] Only an organiser of trip { $id } may make an announcement to its passengers.
        [SeeMail] Only an organiser of trip { $id } may see its mail.
        [ChangeAfterLeaving] Only an organiser of trip { $id } may change it, now that it has left.
    }
trip_ask_an_organiser = Ask one of its organisers, or an admin.
trip_is_cancelled = Trip { $id } is cancelled.
trips_ahead_are_listed = Look at the trips ahead.
    .terminal = See the trips ahead with `circolo trip list`.

## Questions, and requests that are out of date

consent_more = The same goes for { $count } more.
consent_agree = Nothing has changed yet. Agree to this to go on.
stale_look_again = Nothing was changed. Look again, then decide.
stale_trip = The trip has changed meanwhile: it is now { $trip }.
stale_trip_and_vehicles = The trip has changed meanwhile: it is now { $trip }, with { $numbers }.
stale_particulars = Someone has changed { $changed } of { $trip } meanwhile.
stale_more_bookings = More have booked meanwhile: { $trip } now has { $count ->
        [one] { $count } booking
       *[other] { $count } bookings
    }.

## Adding and editing

trip_needs_a_vehicle = A trip needs a vehicle.
trip_name_a_vehicle = Name at least one.
trip_most_vehicles = A trip has at most { $most } vehicles.
trip_add_a_second = Add a second trip.
trip_clash = The { $vehicle } also leaves on trip { $trip } at that very time.
trip_cannot_leave_again = Trip { $id } cannot leave again: the { $vehicle } was removed after it left.
trip_swap_first = Swap that vehicle for another first, or add a new trip.
trip_time_is_past = { $time } is in the past.
trip_choose_a_later_time = Choose a later time. It is now { $now } in { $zone }.

## Vehicles that join a trip

joining_twice = The { $vehicle } is on the trip already.
joining_name_once = Name each vehicle once.
joining_bookings = { $seated ->
        [one] { $seated } booking
       *[other] { $seated } bookings
    }
joining_brings = { $waiting ->
        [0] The { $vehicle } leaves its undated trip { $undated }, and brings { joining_bookings } to this one.
       *[other] The { $vehicle } leaves its undated trip { $undated }, and brings { joining_bookings } and a waiting list of { $waiting } to this one.
    }
joining_takes_over = { $waiting ->
        [0] Trip { $trip } takes over { joining_bookings } from the undated trip of { $vehicle }.
       *[other] Trip { $trip } takes over { joining_bookings } and a waiting list of { $waiting } from the undated trip of { $vehicle }.
    }
joining_line_too_long = A waiting list holds at most { $most } passengers, and with those of the undated trips this one would hold { $count }.
joining_keep_apart = Put the vehicles on separate trips, or add more seats.

## Swaps. A party has at least two passengers.

swap_outdated = The trip or its bookings changed after the swap was shown, so it was not made.
swap_start_again = Start the swap again to see who would move now.
swap_same_seats = The same seat on { $number } goes to { $count ->
        [one] { $count } passenger
       *[other] { $count } passengers
    }.
swap_party_too_large = The party of { $first } ({ $count } passengers) is larger than the whole trip, and is split.
swap_party_waits = The party of { $first } ({ $count } passengers) does not fit, and waits together.
swap_party_split = The party of { $first } ({ $count } passengers) fits in no one vehicle, and is split.
drop_of_the_last = The { $vehicle } is the only vehicle of trip { $id }.
drop_swap_or_cancel = An organiser can swap it for another, or cancel the trip.

## Reopening

trip_is_not_cancelled = Trip { $id } is not cancelled.
trip_lost_its_vehicles = Trip { $id } cannot be reopened: its vehicles were removed.
trip_add_anew = Add a new trip instead.
reopened_without_vehicle = The { $vehicle } was removed meanwhile, and is taken off.
reopened_without = The booking of { $passenger } stays cancelled, because { $leaver } has left the club.

## Organisers

too_many_organisers = A trip has at most { $most } named organisers.
remove_an_organiser = Remove one first.
organises_as_admin = { $name } still organises it, as admins do every trip.
organises_as_owner = { $name } still organises it, as the owner of { $vehicles }. Transfer the vehicle to end that.
    .terminal = { $name } still organises it, as the owner of { $vehicles }. `circolo vehicle transfer` ends that.
still_organises = { $name } still organises { $count ->
        [one] trip
       *[other] trips
    } { $trips }.
