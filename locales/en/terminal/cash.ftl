## Fares

trip_fares = A seat costs { $fares }.
fare_for_most = { $has_others ->
        [true] { $sum } for a member
       *[false] { $sum }
    }
fare_for_guests = { $sum } for a guest
fare_for_children = { $sum } for a child under { $age }
free_to_cancel_until = Cancelling is free until { $at }.
booking_fare = { $is_waiting ->
        [true] The fare for { $passenger } is { $sum }, charged to { $payer } once there is a seat.
       *[false] The fare for { $passenger } is { $sum }, charged to { $payer }.
    }
column_fare = Fare
edit_fares = Fares
edit_free_until = Free to cancel until
ask_fares = The fares, like member=25; guest=30; child=12.50, or - for none
ask_is_a_child = Is { $name } a child under { $age }?

## The cash book

column_member_id = ID
column_payer_name = Name
column_owes = Owes
column_entry = Entry
column_entered_on = Day
column_entry_text = What
column_amount = Amount
cash_book_is_empty = Nothing has been charged or paid.
owes_nothing = { $name } owes nothing
owes_a_sum = { $name } owes { $sum }
is_owed_a_sum = the club owes { $name } { $sum }
now_owing = Now { $owing }.
now_owing_for_a_trip = Now { $owing } for trip { $trip }.
owing_as_a_sentence = In all, { $owing }.
how_to_pay = How to pay: { $text }
trip_takings = In { $currency }: { $charged } charged, { $collected } collected, { $outstanding } outstanding, { $to_refund } to be refunded.
erasing_keeps_the_sums = Note that { $owing }. That stays in the cash book, under no name.
data_statement = Statement
menu_cash = Cash
menu_statement = Statement
menu_balances = Balances
menu_money_of_a_trip = A trip's money
menu_payment = Payment
menu_refund = Refund
menu_waive = Waive a fare
menu_reverse = Reverse an entry
ask_whose_statement = Whose
ask_whose_money = { $refund ->
        [true] Refunded to
       *[false] Paid by
    }
ask_trip_of_entry = For trip (its ID, or Enter for none)
ask_entry_note = A note (optional)
ask_amount = Amount
ask_entry = The entry's number

## The door

column_out = Out
column_home = Home
cell_lost_seat = lost
door_count = { CAPITALISED($trip) }: { $aboard } on board, { $absent } absent, { $missing } missing.
door_count_home = For the journey home: { $back } on board, { $missing } not back.
menu_check_in = Check in
menu_count_for_home = Count for the journey home
ask_whom_to_tick = Booking ID (-ID is absent, ?ID undoes, Enter alone ends)
