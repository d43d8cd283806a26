## Stops, the return and the rules, as an organiser gives them

stop_unreadable = { $typed } is not a stop.
stop_spelling = Give its time, then its name: "06:45 Station".
stop_named_twice = The trip would call at { $name } twice.
stop_name_each_once = Give each stop a name of its own, other than the place that the trip leaves from.
too_many_stops = A trip has at most { $most } stops.
leave_some_stops_out = Leave some out.
stop_before_departure = The stop at { $name } ({ $at }) is not after the departure ({ $departs }).
back_before_departure = The return ({ $back }) is not after the departure ({ $departs }).
stop_after_return = The stop at { $name } ({ $at }) is not before the return ({ $back }).
trip_too_long = A trip is away for at most { $most } days.
trip_times_in_order = The departure comes first, then the stops, then the return. Give a date too for one on another day.
closes_before_opening = Booking would close ({ $closes }) before it opens ({ $opens }).
close_after_opening = Let it close later than it opens.
rule_after_departure = { $rule ->
       *[Opens] Booking would open ({ $at }) only once the trip has left ({ $departs }).
        [Closes] Booking would close ({ $at }) after the trip has left ({ $departs }).
        [FreeUntil] Cancelling would be free ({ $at }) after the trip has left ({ $departs }).
        [GuestsFrom] Guests could be booked ({ $at }) only after the trip has left ({ $departs }).
    }
choose_a_time_before_departure = Choose a time before the departure.
undated_has_no_stops = An undated trip cannot have stops or a return.
give_the_trip_a_time = Give the trip its time first.
seat_limit_impossible = { $typed } cannot be the most seats that a member books.
seat_limit_rule = Give a number from 1 to { $most }, or leave it empty for no limit.
particulars_moved_along = Moved along with the departure: { $changed }.

## The rules, as a member meets them

booking_opens_later = Booking for { $trip } opens on { $at }.
booking_come_back_then = Come back then.
booking_has_closed = Booking for { $trip } closed on { $at }.
booking_ask_an_organiser = Ask an organiser, who can still book you.
guests_come_later = Members come first on { $trip }: guests can be booked from { $at }.
book_the_members_now = Book the members now, and the guests then.
over_the_seat_limit = A member books at most { $most ->
        [one] { $most } place
       *[other] { $most } places
    } on { $trip }, waiting ones included. { $made ->
        [0] You asked for { $size }.
       *[other] You have booked { $made }, and asked for { $size } more.
    }
book_fewer_seats = { $left ->
        [0] Cancel one first, or ask an organiser.
       *[other] Book no more than { $left }, or ask an organiser.
    }
seats_held_for_the_queue = The empty seats of { $trip } are held for the party that is first in line.
stop_unknown = There is no stop { $typed } on { $trip }.
trip_has_no_stops = Everyone gets on at its departure: name no stop.
stops_of_the_trip = After its departure it stops at { $names }.
admit_is_for_the_queue = Only someone who is waiting can be seated out of turn.
admit_needs_a_seat = Free a seat or add a vehicle first, or name a kept seat.
    .terminal = Name a free or a kept seat, or a taken one with --replace.

## Two trips at once

vehicle_overlaps = The { $vehicle } is also on { $other }, which overlaps trip { $id }.
passengers_overlap = { $count ->
        [one] { $names } is also on { $other }, which overlaps trip { $id }.
       *[other] { $names } are also on { $other }, which overlaps trip { $id }.
    }
more_passengers = { $count } more

## Copies

weeks_impossible = A trip cannot be copied for { $weeks } weeks.
weeks_rule = Give 1 to { $most } weeks.
copies_run_too_far = The copies would run past the last year that a trip can have.
undated_is_not_copied = Trip { $id } is undated, so it cannot be copied.
copy_has_no_vehicle = A copy of trip { $id } would have no vehicle: each was removed, or is another member's car.
copy_leaves_out = { $removed ->
        [true] The copies leave out the { $vehicle }, which was removed.
       *[false] The copies leave out the { $vehicle }, which was lent for one trip. Its owner can offer it again.
    }
