## Vehicles. $numbers lists those of a small club.

ask_vehicle_kind = Kind (1 taxi, 2 bus)
ask_listed_kind = Kind
menu_taxi = Taxi
menu_bus = Bus
ask_rows = Rows of seats
ask_columns = Seats in a row
ask_vehicle_number = Number
ask_vehicle = Vehicle
ask_vehicles = Vehicles, with commas between
ask_vehicle_to_add = Vehicle to add
ask_vehicle_to_replace = Vehicle to replace
ask_vehicle_to_drop = Vehicle to take off
ask_model = Model, or a layout of your own
ask_kind_by_name = Kind (bus, taxi or car)
ask_number_of_this_one = Its number (Enter alone goes back)
ask_car = Car
ask_withdraw_offer = That car is on offer already. Withdraw the offer?
ask_replacement_vehicle = Replace it with
ask_among_vehicles = { $question } ({ $numbers })
ask_among_no_vehicles = { $question } (there is none yet: press Enter, then add one)

## Which of a vehicle's trips

ask_which_trip = Which trip ({ $choices })
not_one_of_these_trips = That is not one of these trips.
type_one_of_these_trips = Type { $choices }.
no_trip_was_chosen = No trip was chosen, so nothing was changed.
choose_one_of_these_trips = Choose trip { $choices }.

## Booking

ask_passenger = Passenger
ask_nth_passenger = Passenger { $number }
name_each_passenger = Name each passenger: a guest, or a member as @ID (you are @{ $id }). Enter alone ends the list.
ask_stop = Get on at
ask_note = A note for the organisers (optional)
ask_seat = Seat, such as 2B [first free]
ask_book_on_changed_trip = The trip has changed meanwhile. Book on { $trip }?
ask_join_waiting_list = Join the waiting list?
ask_take_that_seat = Cancel that booking and take the seat?
ask_take_seat_of = { $seat_is_named ->
        [true] Cancel the booking of { $passenger } and take the seat? (y/n, or another seat)
       *[false] Cancel the booking of { $passenger } and take the seat? (y/n)
    }
nothing_was_booked = Nothing was booked.
choose_a_free_seat = { $is_typed ->
        [true] Choose a seat marked -, or press Enter for the first free one.
       *[false] Choose a seat marked -.
    }
ask_who_rides = Who rides?
riders_me = { $name } (me)
riders_family = My family, side by side
riders_member = Another member
riders_guest = A guest
riders_party = Several people, side by side
ask_member_or_guest = { $name }: the member, or a guest?
riders_the_member = { $name }, the member ({ $id })
riders_one_of_the_members = One of the members called { $name }
riders_a_guest_called = A guest called { $name }

## Changing a booking

ask_booking_id = Booking ID
ask_cancel_booking = Cancel the booking of { $passenger } on { $trip }?
ask_new_note = { $has_one ->
        [true] A note for the organisers, or - for none [{ $note }]
       *[false] A note for the organisers (optional)
    }
ask_whole_party = The same for the whole party of { $count }?
ask_new_seat = New seat
choose_a_free_seat_or_exchange = Choose a seat marked -, or go back for Exchange seats.
ask_other_seat = The other passenger's seat, such as 2B
ask_other_seat_or_vehicle = The other passenger's seat, such as 2B or 1A { typed_before_a_vehicle } { $number }
# The answer is split at this word.
typed_before_a_vehicle = on
ask_exchange_seats = Exchange the seats of { $one } and { $other }?

## Trips

ask_trip = Trip
ask_trip_from = From (optional)
ask_trip_to = To (optional)
ask_trip_time = Leaves, like 2027-05-01 08:30
ask_split_parties = Split parties up, so that fewer lose a seat?
ask_make_swap = { $is_a_swap ->
       *[true] Make this swap?
        [false] Take it off?
    }
ask_cancel_trip = Cancel { $trip } and its { $bookings ->
        [one] { $bookings } booking
       *[other] { $bookings } bookings
    }?
ask_reason_for_cancelling = The reason, for its passengers (optional)
ask_weeks = How many copies, a week apart
ask_first_copy = The first leaves, like 2027-05-08 08:30

## Editing a trip

ask_what_to_change = Change (Enter alone when done)
ask_listed_change = What to change
edit_departure = Departure
edit_from = From
edit_to = To
edit_title = Title
edit_about = Description
edit_stops = Stops
edit_back = Return
edit_opens = Booking opens
edit_closes = Booking closes
edit_most_seats = Most seats
edit_guests_from = Guests from
edit_hold = Hold for the queue
ask_new_text = New text, or - for none
ask_about = The description, with \n for a new line, or - for none
ask_stops = All the stops, like 06:45 Station; 07:00 Market, or - for none
ask_back = Back at, like 19:00, or - for none
ask_new_time = When, like 2027-04-20 09:00, or - for none
ask_most_seats = The places that one member may book, or - for no limit
ask_hold = Hold freed seats for the party first in line? (y/n)

## Saving a page or a calendar

ask_where_to_save_lists = To print them, save a page such as drivers.html
ask_where_to_save_calendar = Save the calendar as
ask_replace_saved_file = { $name } exists. Replace it?
file_was_saved = Saved { $name }.
