cancel_the_booking = Cancel the booking
cancelled_label = Cancelled
join_the_waiting_list = Join the waiting list
book_any_seat = Book any seat
under_way_label = Under way
leave_label = Leave
trips_label = Trips
vehicles_label = Vehicles
departure_time = { $weekday } { $moment }
no_date_yet = No date yet
route_between = { $from } to { $to }
route_to = To { $to }
route_from = From { $from }
numbered_trip = Trip { $id }
vehicle_label_with_number = { $kind ->
       *[bus] Bus { $number }
        [taxi] Taxi { $number }
    }
seat_heading = Seat { $seat } on { $vehicle }
held_seat = seat { $seat } on { $vehicle }
held_place_in_line = place { $place } on the waiting list
free_label = Free
taken_label = Taken
yours_label = Yours
seats_free_in_vehicle = { $free } free
spoken_free_seat = { $seat } free, on { $vehicle }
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
about_the_waiting_list = A freed seat goes to the first in line.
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
