cancel_the_booking = Cancel the booking
cancelled_label = Cancelled
join_the_waiting_list = Join the waiting list
book_any_seat = Book any seat
under_way_label = Under way
leave_label = Leave
trips_label = Trips
vehicles_label = Vehicles
departure_time = { $weekday } { $day }, { $clock }
no_date_yet = No date yet
route_between = { $from } to { $to }
route_to = To { $to }
route_from = From { $from }
numbered_trip = Trip { $id }
vehicle_label_with_number = { $kind ->
       *[bus] Bus { $number }
        [taxi] Taxi { $number }
        [car] Car { $number }
    }
seat_heading = Seat { $seat } on { $vehicle }
held_seat = seat { $seat } on { $vehicle }
held_place_in_line = place { $place } on the waiting list
free_label = Free
taken_label = Taken
yours_label = Yours
seats_free_in_vehicle = { $free } free
kept_label = Kept back
held_label = Held for the queue
seat_is_kept_back = That seat is kept back: only organisers give it out.
spoken_empty_seat = { $state ->
       *[free] { $seat } free, on { $vehicle }
        [kept] { $seat } kept back, on { $vehicle }
        [held] { $seat } held for the queue, on { $vehicle }
    }
spoken_taken_seat = { $mine ->
        [true] { $seat } { $passenger }, yours, on { $vehicle }
       *[false] { $seat } { $passenger }, on { $vehicle }
    }
add_a_trip = Add a trip
tap_the_new_seat = Tap the new seat for { $passenger }.
stop_moving_label = Stop moving
move_to_another_seat = Move to another seat
give_the_seat_to_someone_else = Give the seat to someone else
all_trips_label = All trips
print_drivers_lists = Print drivers' lists
who_did_what = Who did what
organise_label = Organise
booked_by_member = Booked by { $member }
waiting_list_label = Waiting list
nobody_has_booked_yet = Nobody has booked yet.
no_trips_planned = No trips are planned yet. Add one, and members can pick their seats.
add_to_my_calendar = Add to my calendar
only_trips_ahead = Only trips ahead
past_trips_too = Past trips too
has_left_label = Has left
seats_free_on_trip = { $free } of { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    } free
full_label = Full
waiting_on_trip = { $waiting } waiting
own_seats = Yours: { $seats }
own_place_in_line = Your place in line: { $place }
held_on_trip = { $held } held for the queue

## What a trip says

about_this_trip = About this trip
departure_label = Departure
return_label = Back
your_stop = Your stop
pick_up = Pick-up at { $stop }, { $time }
booking_opens = Booking opens on { $at }.
booking_closes = { $closed ->
        [true] Booking closed on { $at }.
       *[false] Booking closes on { $at }.
    }
booking_opens_in = Booking opens in { $days ->
        [0] { $time }
        [one] { $days } day, { $time }
       *[other] { $days } days, { $time }
    }
opens_badge = Opens { $weekday } { $day }, { $clock }
booking_is_closed = Booking closed
most_places_a_member = A member books at most { $most ->
        [one] { $most } place
       *[other] { $most } places
    }, waiting ones included.
guests_come_from = Members first: guests can be booked from { $at }.
queue_is_held_for = { $closes ->
        [true] Freed seats are held for the party first in line, until it fits or booking closes.
       *[false] Freed seats are held for the party first in line, until it fits.
    }
queue_is_passed = Freed seats go to the first in line who fit. A larger party waits on, and later bookings can pass it.

## A cancelled trip

cancelled_trip = Cancelled: { $name }
this_trip_is_cancelled = This trip is cancelled.
who_was_on_it = Who was seated or waiting

## Members' cars

cars_label = Members' cars
about_offering = Your car could take passengers on this trip.
offer_my_car = Offer my car
about_a_lent_car = It is on this trip, and you manage its seats.
take_my_car_off = Take my car off
offer_facts = Offered by { $name }, with { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }. An organiser has yet to accept it.
accept_label = Accept
decline_label = Decline
withdraw_label = Withdraw
ask_to_decline = Decline { $vehicle }?
about_declining = { $name } is told.
offer_is_made = { $withdrawn ->
        [true] { $vehicle } is no longer on offer
       *[false] { $vehicle } is on offer, and the organisers are told
    }
