## Fares

fares_label = Fares
currency_label = Currency
child_age_label = A child is under
currency_help = Three letters, such as EUR. With one set, trips can have fares. It is fixed once money is recorded. A child is under 14, unless you say otherwise.
how_to_pay_label = How to pay
how_to_pay_help = Members are shown this beside a debt.
member_fare_label = Member's fare
guest_fare_label = Guest's fare
child_fare_label = Child's fare
free_until_on = Free until
free_until_at = Until what time
fares_help = Fares are in { $currency }. An empty fare is the member's. Cancelling is free until the departure, unless you give a time. Bookings keep the price that they were made at.
fare_of_members = { $alone ->
        [true] { $sum } a seat
       *[false] Members { $sum }
    }
fare_of_guests = Guests { $sum }
fare_of_children = Children under { $age } { $sum }
free_to_cancel = A seat that is given up after { $at } must still be paid for.
free_to_cancel_until_leaving = Cancelling is free until the departure.
waiting_is_free = Waiting costs nothing.
price_in_all = Price: { $sum }
add_a_child = Add a child
childs_name_label = Name of a guest under { $age }
ask_to_cancel_late = Cancel, and still pay?
cancel_all_the_same = Cancel all the same

## The cash book

money_label = Money
my_statement_label = My statement
statement_label = Statement
entries_label = Entries
who_has_paid = Who has paid
charged_label = Charged
collected_label = Collected
outstanding_label = Outstanding
to_refund_label = To be refunded
nothing_in_the_cash_book = Nothing has been charged or paid.
nothing_is_owed = Nothing is owed
account_line = { $is_a_debt ->
        [true] { $sum } to pay
       *[false] { $sum } in credit
    }
balance_note = { $is_a_debt ->
        [true] Owes { $sum }
       *[false] Is owed { $sum }
    }
settled_label = Settled
mark_as_paid = Mark paid
mark_as_refunded = Mark refunded
record_money = Record money
record_it = Record it
payment_label = Payment
refund_label = Refund
amount_label = Amount
entry_note_label = Note (optional)
entry_is_made = { $kind ->
       *[payment] { $name } paid { $sum }.
        [refund] { $name } was refunded { $sum }.
        [waiver] A fare of { $sum } is waived for { $name }.
        [reversal] An entry of { $sum } is reversed for { $name }.
    }
entry_number = No. { $id }
entry_in_full = { $name }: { $text }, { $sum }.
balance_after = then { $sum }
reversed_label = Reversed
reverse_label = Reverse
reverse_it = Reverse it
ask_to_reverse = Reverse this entry?
waive_label = Waive
waive_it = Waive it
ask_to_waive = Waive this fare?
erasing_with_a_balance = { $is_a_debt ->
        [true] { $name } owes the club { $sum }.
       *[false] The club owes { $name } { $sum }.
    } That stays in the cash book, under no name.
