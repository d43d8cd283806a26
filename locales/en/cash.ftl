## Currencies and amounts

currency_unknown = There is no currency { $typed }.
currency_spelling = Give its three letters from ISO 4217, such as EUR, USD or KRW.
club_has_no_currency = The club has no currency yet.
set_a_currency = An admin sets one in the settings.
    .terminal = An admin sets one, as in `circolo settings currency EUR`.
currency_is_fixed = The currency cannot change, since money is recorded in { $currency }.
keep_the_currency = Go on in that currency.
fares_are_in_the_currency = Trip { $id } has fares in { $currency }.
clear_the_fares_first = Clear the fares of trip { $id } first.
    .terminal = Clear them first: `circolo trip edit { $id } --fare ""`.
child_age_impossible = { $typed } cannot be the age at which a child's fare ends.
child_age_rule = Give a number from 1 to { $most }.
amount_unreadable = { $typed } is not an amount in { $currency }.
amount_negative = { $typed } is negative, which no amount is.
amount_two_ways = { $typed } could be read two ways: its mark may part thousands or decimals.
amount_say_which = Write thousands with no mark, as in { $thousands }, and decimals as in { $example }.
amount_too_exact = { $typed } has too many decimals: { $currency } has { $decimals ->
        [0] none
       *[other] { $decimals }
    }.
amount_too_large = An amount is at most { $most } { $currency }.
amount_spelling = Write it like { $example }.
amount_is_zero = An amount of nothing is not recorded.
give_what_was_paid = Give the amount that changed hands.

## Fares

fare_kind_unknown = There is no fare for { $typed }.
fare_given_twice = The fare for a { $kind } is given twice.
give_each_fare_once = Give each kind once.
undated_has_no_fares = An undated trip cannot have fares.
unapproved_has_no_fares = Only a trip that an admin added or approved has fares.
add_it_then_ask_for_approval = Leave the fares out, and set them once an admin has approved the trip.
copies_need_approval = The copies charge no fares until an admin approves each. Whoever books before that rides free.
bookings_keep_their_fares = { $count ->
        [one] The booking that was made before keeps
       *[other] The { $count } bookings that were made before keep
    } the old price.
those_taken_over_ride_free = They booked an undated trip, so they are charged no fare.
price_part = { $is_own ->
        [true] { $sum } for { $passenger }
       *[false] { $sum } for { $passenger } (paid by { $payer })
    }
price_of_party = { $is_waiting ->
        [true] Waiting costs nothing. Once seated, this costs { $sum }: { $parts }.
       *[false] This costs { $sum }: { $parts }.
    }
cancelling_is_free_until = { $is_past ->
        [true] Cancelling was free until { $at }, so it will stay due.
       *[false] Cancelling is free until { $at }.
    }
fare_stays_due = Cancelling on { $trip } was free until { $at }, so the fare for { $passenger }, { $sum }, stays due.

## The cash book

only_admin_keeps_cash = Only an admin keeps the club's whole cash book.
name_your_trip = An organiser names their trip.
    .terminal = An organiser names their trip with --trip.
only_organiser_keeps_cash = Only an organiser of trip { $id } records its money.
unapproved_takes_no_money = Trip { $id } is not approved, so only an admin records its money.
ask_for_approval = Ask an admin to approve trip { $id }.
    .terminal = An admin approves it with `circolo trip approve { $id }`.
statement_not_yours = Members see only their own statement, and their dependants'.
balance_has_changed = What { $name } owes has changed since it was shown.
entry_unknown = There is no entry { $id } in the cash book.
entries_are_listed = Look at the statement.
    .terminal = See the entries with `circolo statement`.
nothing_to_waive = { $waived ->
        [true] The fare of booking { $id } is waived already.
       *[false] Nothing is charged for booking { $id }.
    }
entry_was_reversed = Entry { $id } was reversed already, by entry { $by }.
entry_is_not_reversed = Entry { $id } is no payment, refund or waiver, so it cannot be reversed.
correct_it_otherwise = Waive a fare that should not be due, or record the money again.
entry_text = { $kind ->
       *[Charge] Fare for { $passenger }
        [Release] Fare for { $passenger } taken back
        [Waiver] Fare for { $passenger } waived
        [Payment] Payment
        [Refund] Refund
        [Reversal] Entry { $reversed } reversed
    }
entry_on_a_trip = { $what }, { $trip }
erased_with_a_balance = { $is_a_debt ->
        [true] They owed the club { $sum }.
       *[false] The club owed them { $sum }.
    } That stays in the cash book, under { $id }.
event_cash_entered = { $kind ->
       *[Payment] A payment of { $sum } from { $name } was recorded, as entry { $id }.
        [Refund] A refund of { $sum } to { $name } was recorded, as entry { $id }.
        [Waiver] A fare of { $sum } was waived for { $name }, as entry { $id }.
        [Reversal] An entry of { $sum } for { $name } was reversed, by entry { $id }.
    }
notice_free_until_changed = Cancelling is now free until { $at }.
too_many_entries_for_a_workbook = A download holds at most { $most } entries.
download_them_in_parts = Download them trip by trip, or export the club.
