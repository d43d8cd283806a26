## What was done to a booking. $from and $to are places, such as "seat 2B on B1".

deed_given = { $passenger } is given { $to }.
deed_seated = { $passenger } leaves the waiting list and gets { $to }.
deed_party_split = The party is split between vehicles.
deed_moved = { $passenger } moves from { $from } to { $to }.
deed_unseated = { $passenger } loses { $from } and takes { $to }.
deed_stranded = { $passenger } loses { $from } and waits for another, because { $vehicle } was removed.
deed_transferred = The booking of { $passenger } passes from undated trip { $undated } to trip { $trip }.
deed_cancelled = The booking of { $passenger } for { $from } is cancelled.
deed_cancelled_because = The booking of { $passenger } for { $from } is cancelled, { deed_cause }.
deed_cause = { $cause ->
       *[Replaced] because the seat was given to someone else
        [TripCancelled] because the trip is cancelled
        [NoVehicleLeft] because the trip has no vehicle left
        [MemberLeft] because { $leaver } has left the club
    }
deed_restored = The trip is on again, and { $passenger } has { $to } back.
deed_stop_changed = { $passenger } now gets on { $pick_up }.
deed_stop_removed = The trip no longer stops at { $name }.
deed_noted = The note on the booking of { $passenger } is changed.
reason_given = The reason given is “{ $reason }”.
# $detail is as format 1 stored it.
deed_of_format_1 = { $action ->
       *[Booked] { $passenger } was booked: { $detail }.
        [Queued] { $passenger } joined the waiting list: { $detail }.
        [Seated] { $passenger } left the waiting list: { $detail }.
        [Moved] { $passenger } was moved: { $detail }.
        [Unseated] { $passenger } went back to the waiting list: { $detail }.
        [Transferred] The booking of { $passenger } was transferred: { $detail }.
        [Cancelled] The booking of { $passenger } was cancelled: { $detail }.
    }

## The same, beside the action in a booking's history

detail_moved = from { $from } to { $to }
detail_unseated = from { $from }
detail_stranded = from { $from }, because { $vehicle } was removed
detail_transferred = from undated trip { $undated } to trip { $trip }
detail_cancelled_because = { $from }, { deed_cause }
detail_stop = gets on { $pick_up }
detail_note = the note
detail_by_upgrade = { $detail } (when the club's file was upgraded)

## Notices

notice_changed_by = This is { $trip }, changed by { $name }.
notice_changed_at_closing = This is { $trip }, whose held seats were given out when booking closed.
notice_return_changed = Your trip is now due back { $back }.
notice_return_cleared = Your trip no longer has a time of return.
notice_accept_offer = Open trip { $trip } to accept or decline { $number }.
    .terminal = To accept it: `circolo trip extend { $trip } { $number }`.
notice_changed_by_upgrade = This is { $trip }, changed when the club's file was upgraded.
# In these, $trip is what members call it, such as "Tivoli".
notice_trip_cancelled = { $trip } on { $at } is cancelled.
notice_undated_trip_cancelled = { $trip } is cancelled.
notice_place_lost = { $passenger } no longer has { $from }.
notice_leaves_at = { $trip } now leaves at { $new }, not { $old }.
notice_leaves_on = { $trip } now leaves on { $new }, not { $old }.
notice_is_dated = { $trip } now leaves on { $new }.
notice_other_place = { $end ->
       *[From] { $trip } now leaves from { $new }, not { $old }.
        [To] { $trip } now goes to { $new }, not { $old }.
    }
notice_new_place = { $end ->
       *[From] { $trip } now leaves from { $new }.
        [To] { $trip } now goes to { $new }.
    }
notice_place_dropped = { $end ->
       *[From] { $trip } is no longer said to leave from { $old }.
        [To] { $trip } is no longer said to go to { $old }.
    }
headline_of_trip = { $trip }: { $lead }
notice_more_changes = Your bookings had { $count ->
        [one] { $count } more change
       *[other] { $count } more changes
    }.
notice_check_calendar = Check it in your calendar.

## A trip, when the club's clocks change

retimed_has_left = { CAPITALISED($trip) } has already left, by the clocks of { $zone }.
retimed_skipped = { CAPITALISED($trip) } leaves at { $leaves } instead, as the clocks of { $zone } skip its time.
retimed_keeps_time = { CAPITALISED($trip) } still leaves at { $clock }, by the clocks of { $zone } (UTC{ $offset }).
retimed_more = The same goes for { $count ->
        [one] { $count } later trip
       *[other] { $count } later trips
    }.
retimed_would_have_left = { $others ->
        [0] It is { $now } in { $zone }, so { $trip } would have left.
        [one] It is { $now } in { $zone }, so { $trip } and { $others } other would have left.
       *[other] It is { $now } in { $zone }, so { $trip } and { $others } others would have left.
    }
retimed_give_a_later_time = If it is still to come, give it a later time first.

## The upgrade from format 1

upgrade_retimed_trip = { CAPITALISED($trip) } follows the new clock rules of { $zone }.
upgrade_dropped_vehicle = { CAPITALISED($trip) } no longer has { $vehicle }, which was removed.
upgrade_cancelled_trip = { CAPITALISED($trip) } is cancelled, because its vehicles were removed.
upgrade_did_it = It was changed when the club's file was upgraded.
