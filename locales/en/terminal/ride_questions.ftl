## Vehicles. $numbers lists those of a small club.

ask_vehicle_kind = Kind (1 taxi, 2 bus)
ask_vehicle_number = Number
ask_vehicle = Vehicle
ask_vehicles = Vehicles, with commas between
ask_vehicle_to_add = Vehicle to add
ask_vehicle_to_replace = Vehicle to replace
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
ask_seat = Seat, such as 2B [first free]
ask_book_on_changed_trip = The trip has changed meanwhile. Book on { $trip }?
ask_join_waiting_list = Join the waiting list?
ask_take_that_seat = Cancel that booking and take the seat?
ask_take_seat_of = { $seat_is_named ->
        [true] Cancel the booking of { $passenger } and take the seat? (y/n, or another seat)
       *[false] Cancel the booking of { $passenger } and take the seat? (y/n)
    }
nothing_was_booked = Nothing was booked.
choose_a_free_seat = Choose a seat marked -, or press Enter for the first free one.

## Changing a booking

ask_booking_id = Booking ID
ask_cancel_booking = Cancel the booking of { $passenger } on { $trip }?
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
ask_make_swap = Make this swap?
ask_cancel_trip = Cancel { $trip } and its { $bookings ->
        [one] { $bookings } booking
       *[other] { $bookings } bookings
    }?

## Saving a page or a calendar

ask_where_to_save_lists = To print them, save a page such as drivers.html
ask_where_to_save_calendar = Save the calendar as
ask_replace_saved_file = { $name } exists. Replace it?
file_was_saved = Saved { $name }.
