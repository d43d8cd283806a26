door_list_label = Door list
door_lists_label = Door lists
back_to_the_trip = Back to the trip
journey_out = Journey out
journey_home = Journey home
on_board_label = On board
missing_label = Missing
not_back_label = Not back
absent_label = Absent
absentees_label = Absent
everyone_label = Everyone
owing_label = Owing
find_a_passenger = Find a name
nobody_to_show = Nobody to show.
ticked_but_not_booked = Ticked, but no longer booked
in_another_vehicle = On { $vehicle }
did_not_ride_out = Did not ride out
undo_mark = Undo
phone_someone = Phone { $name }, { $phone }
payer_owes = { $name } owes { $sum }
payer_is_owed = { $name } is owed { $sum }
take_sum = Take { $sum }
cash_was_taken = Took { $sum }
another_amount = Another amount
cash_from = Cash from { $name }
write_a_plain_amount = Write the amount in plain figures, like { $example }.

## With no connection

unsent_label = Unsent
deeds_unsent = { $count ->
        [0] All is saved.
       *[other] { $count } unsent, and kept on this phone.
    }
door_is_cut_off = No connection: the list is from { $at }.
deed_of_a_tick = { $present ->
        [true] { $passenger } is on board
        [false] { $passenger } is absent
       *[other] { $passenger } is not counted
    }
deed_of_cash = { $name } paid { $sum }
deed_of_undoing = { $name } did not pay { $sum }
deed_was_refused = Not saved: { $deed }.
drop_the_deed = Drop it
door_has_news = Something from the door needs your eye.
log_in_to_send = Log in as { $ids } to save { $count ->
        [one] { $count } tick or payment
       *[other] { $count } ticks or payments
    } from the door.
plain_http_limits = This address has no HTTPS, so the page will not open or reload without a connection. Keep it open. What you tick is still kept on this phone, and sent later.
browser_keeps_nothing = This browser cannot store the list. Keep the page open until all is saved: a reload loses what is unsent.
no_connection_title = No connection
no_connection_note = This is what your phone has kept.
as_it_was_at = As they were on { $at }.
ask_to_log_out = Log out, and lose them?
log_out_anyway = Log out all the same
logout_loses_deeds = { $count ->
        [one] { $count } tick or payment from the door is
       *[other] { $count } ticks or payments from the door are
    } not saved yet. Logging out clears all that this phone keeps.
