date_label = Date
club_time_label = Club time
which_of_two_times = Which { $time }?
earlier_of_two_times = The first, before the clocks go back
later_of_two_times = The second, after they go back
time_comes_twice = The clocks go back that night, so { $time } comes twice.
time_comes_twice_hint = Choose which one you mean.
add_a_vehicle_first = You have no vehicle to put on the trip, so add one first.
vehicle_choice = { $vehicle }, { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }
from_label = From
to_label = To
further_bookings = And { $bookings ->
        [one] { $bookings } more booking
       *[other] { $bookings } more bookings
    }.
ask_to_add_anyway = Add it all the same?
add_the_trip = Add the trip
the_trip_is_added = The trip is added
edit_label = Edit
add_a_vehicle = Add a vehicle
swap_a_vehicle = Swap a vehicle
cancel_the_trip = Cancel the trip
the_trip_is_saved = The trip is saved
edit_the_trip = Edit the trip
vehicle_label = Vehicle
about_an_added_vehicle = Its seats go to the waiting list first.
add_to_the_trip = Add to the trip
the_vehicle_is_on_the_trip = The vehicle is on the trip
add_a_vehicle_to_the_trip = Add a vehicle to the trip
take_off_label = Take off
put_on_instead = Put on instead
split_parties_label = Parties may be split up, so that no seat stays empty
see_who_would_move = See who would move
swap_summary = Nothing has changed yet. { $unseated ->
        [0] Nobody would lose a seat.
        [one] { $unseated } passenger would lose a seat.
       *[other] { $unseated } passengers would lose a seat.
    }
ask_to_swap = Swap { $old } for { $new }?
swap_label = Swap
swap_is_done = { $new } replaces { $old }
trip_cancellation_loss = This cancels { $bookings ->
        [one] { $bookings } booking
       *[other] { $bookings } bookings
    }, and the passengers are told.
nobody_is_booked_on_it = Nobody is booked on it.
the_trip_is_cancelled = The trip is cancelled
cancel_this_trip = Cancel this trip?
no_vehicles_in_club = The club has no vehicles yet. Any member may add one.
vehicle_facts = { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    } · owned by { $owner }
remove_named_vehicle = Remove { $name }
kind_label = Kind
bus_label = Bus
taxi_label = Taxi
car_label = Car
number_label = Number
rows_label = Rows
seats_in_a_row = Seats in a row
vehicle_size_help = Left empty, a bus has 5 rows of 4, a taxi has 1 seat and a car has 4.
add_the_vehicle = Add the vehicle
vehicle_is_added = { $vehicle } is added, with { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }.
ask_to_remove_anyway = Remove { $name } all the same?
remove_all_the_same = Remove all the same
about_vehicle_removal = Its past trips stay on record.
trip_went_with_vehicle = Trip { $id } is cancelled.
vehicle_is_removed = { $name } is removed.
take_a_vehicle_off = Take a vehicle off
ask_to_drop = Take { $vehicle } off the trip?
take_it_off = Take it off
drop_is_done = { $vehicle } is off the trip
cancel_reason_label = Reason
cancel_reason_help = Its passengers are shown this. It may be left empty.
reopen_the_trip = Reopen the trip
ask_to_reopen = Reopen this trip?
about_reopening = Everyone gets back their seat or their place in line, and is told.
the_trip_is_reopened = The trip is reopened

## A vehicle's floor

model_label = Model
plain_rows = Plain rows
model_choice = { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }: { $title }
seats_on_the_floor = { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }{ $kept ->
        [0] {""}
       *[other] , of which { $kept } kept back
    }
floor_help = The front is at the top. Tap a seat to take it out, or a gap to put one in.
tap_to_keep_back = A tap keeps a seat back for the organisers
spoken_spot = { $state ->
       *[free] Seat { $seat }
        [kept] Kept seat { $seat }
        [gap] Gap { $position } in row { $row }
    }
add_a_row = Add a row
remove_a_row = Remove a row
wider_label = Wider
narrower_label = Narrower

## What a trip says, and its rules

title_stops_and_return = Title, stops and return
title_label = Title
description_label = Description
description_help = Up to 4,000 characters. Web addresses become links.
add_a_stop = Add a stop
stop_date_label = Day of the stop
stop_time_label = Pick-up time
stop_name_label = Stop's name
remove_this_stop = Remove this stop
back_on = Back on
back_at = Back at
return_help = { $editing ->
        [true] Leave the day empty for a return on the same day. Stops that you leave as they are move with the departure.
       *[false] Leave the day empty for a return on the same day.
    }
booking_rules = Booking rules
opens_on = Opens on
opens_at = Opens at
closes_on = Closes on
closes_at = Closes at
guests_on = Guests from
guests_at = Guests' time
most_seats_label = Most places for one member
hold_for_queue_label = Hold freed seats for the party first in line
rules_help = What is left empty sets no rule. Organisers are not bound by these.

## A season

copy_trip_label = Copy
copy_the_trip = Copy the trip
about_copies = The first copy leaves at the time below, and the others a week apart. They get its vehicles, stops and rules, and no bookings.
weeks_label = Number of weeks
make_the_copies = Make the copies
ask_to_copy_anyway = Copy all the same?
copies_are_made = { $copies ->
        [one] { $copies } copy is made
       *[other] { $copies } copies are made
    }

## Handing over

hand_named_vehicle_on = Hand { $name } on
about_a_transfer = { $kind ->
        [car] Its new owner manages its seats on every trip that it is on.
       *[other] Its new owner organises every trip that it is on.
    }
new_owner_label = New owner's name or ID
hand_it_on = Hand it on
vehicle_has_a_new_owner = { $owner } now owns { $name }
organisers_label = Organisers
organisers_to_keep = Untick one to remove them
organiser_to_add = Add a member, by name or ID
organises_by_owning = { $name } organises it as the owner of { $vehicles }.
admins_organise_all = The admins organise every trip.
organisers_are_saved = The organisers are saved
approval_label = { $approved ->
        [true] Approve
       *[false] Withdraw approval
    }
about_approval = { $approved ->
        [true] Its organisers will see its passengers' phones.
       *[false] Its organisers will no longer see its passengers' phones.
    }
its_organisers_are = Besides the admins, it is organised by { $names }.
approval_is_changed = { $approved ->
        [true] The trip is approved
       *[false] The approval is withdrawn
    }
