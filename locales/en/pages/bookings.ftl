seat_holder = Booked for { $passenger }.
cancel_this_booking = Cancel this booking?
loss_of_seat = { $passenger } gives up seat { $seat } on { $vehicle }.
leave_the_waiting_list = Leave the waiting list?
loss_of_place = { $passenger } gives up their place in line.
leave_the_list = Leave the list
moved_label = Moved
moving_displaces = Moving { $mover } there cancels the booking of { $holder }.
ask_to_replace_passenger = Replace { $holder }?
replace_label = Replace
exchange_explained = In an exchange, { $mover } gets { $new_seat } on { $new_vehicle }, and { $holder } gets { $old_seat } on { $old_vehicle }.
taken_seat_title = Seat { $seat } on { $vehicle } is taken
exchange_seats_label = Exchange seats
seats_exchanged_label = Seats exchanged
replace_passenger = Replace { $holder }
gift_displaces = This cancels the booking of { $passenger }.
about_a_full_trip = The trip is full.
own_place = You already have { $place }.
wait_if_full_label = If there is no room, join the waiting list
give_the_seat = Give the seat
join_label = Join
book_label = Book
ask_to_book_anyway = Book all the same?
book_anyway = Book all the same
party_is_kept = Your party is still filled in below.
on_the_waiting_list = On the waiting list
booked_label = Booked
passenger_has_place = { $passenger } has { $place }.
replaced_booking_cancelled = The booking of { $passenger } is cancelled.
no_own_bookings = You have no bookings. Pick a trip, and tap a free seat.
only_bookings_ahead = Only bookings ahead
past_and_cancelled_too = Past and cancelled too
place_badge = { CAPITALISED($place) }
cancel_label = Cancel
history_entry_in_detail = { $at }: { history_deed } ({ $detail })
history_entry = { $at }: { history_deed }
history_deed = { $action ->
       *[booked] booked by { $by }
        [queued] queued by { $by }
        [seated] seated by { $by }
        [moved] moved by { $by }
        [unseated] unseated by { $by }
        [transferred] transferred by { $by }
        [cancelled] cancelled by { $by }
        [amended] changed by { $by }
        [restored] restored by { $by }
        [checked] checked by { $by }
    }
remove_this_passenger = Remove this passenger
my_whole_family = My whole family
who_rides = Who rides?
myself_as_passenger = { $name } (me)
add_a_guest = Add a guest
guests_name_label = Guest's name
add_a_member = Add a member
about_parties = A party sits together where it can.
blank_passenger_hint = Fill it in, or remove that line.
blank_guest = A guest's name is empty.
blank_member = A member's name is empty.
nobody_is_riding = Nobody is riding.
nobody_is_riding_hint = Tick or add whoever the seat is for.
the_whole_party = The whole party: { $names }
getting_on_at = Getting on at
stop_choice = { $time } { $place }
add_a_note = Add a note for the organisers
note_label = Note for the organisers
note_help = Such as a wheelchair, or "back only".
quoted_note = Note: { $note }
change_label = Change
amend_label = { $stops ->
        [true] Change the stop or the note
       *[false] Note for the organisers
    }
amend_title = The booking of { $passenger }
booking_is_saved = The booking is saved
seat_out_of_turn = Seat out of turn
about_admitting = { $passenger } gets this seat, whoever is ahead in line.
seated_label = Seated
