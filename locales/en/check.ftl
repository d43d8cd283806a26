## What a check of the club can find wrong: the file

check_sqlite_reports = SQLite reports: { $fault }.
check_schema_altered = { $kind ->
       *[table] The table { $name } was altered.
        [index] The index { $name } was altered.
        [view] The view { $name } was altered.
        [trigger] The trigger { $name } was altered.
    }
check_schema_missing = { $kind ->
       *[table] The table { $name } is missing.
        [index] The index { $name } is missing.
        [view] The view { $name } is missing.
        [trigger] The trigger { $name } is missing.
    }
check_lost_reference = { $has_number ->
        [yes] Row { $number } of { $child } refers to a row of { $parent } that is missing.
       *[no] A row of { $child } refers to a row of { $parent } that is missing.
    }
check_list_out_of_order = { $list ->
       *[Members] The stored order of the members does not follow from their names.
        [Vehicles] The stored order of the vehicles does not follow from their names.
        [Boards] The stored order of the boards does not follow from their names.
    }

## Members

check_no_admin = The club has members, but no admin.
check_member_not_found = The member { $member } cannot be found by their ID.
check_removed_has_game = { $member } was removed, but still has the open game { $game }.
check_removed_has_vehicle = { $member } was removed, but still owns { $vehicle }.
check_removed_can_log_in = { $member } was removed, but can still log in.

## Rides

check_seat_off_the_map = Booking { $booking } is in row { $seat_row }, column { $seat_column } of { $vehicle }, which has no such seat.
check_vehicle_off_the_trip = Booking { $booking } is in { $vehicle }, which is not on its trip { $trip }.
check_shared_seat = Seat { $seat } of { $vehicle_number } on trip { $trip } has { $passengers } passengers: bookings { $bookings }.
check_waiting_in_vain = Booking { $booking } is waiting on trip { $trip }, though its party of { $party_size } fits the free seats.
check_booking_status = { $status ->
       *[booked] booked
        [waiting] waiting
    }
check_booking_on_closed_trip = { $is_cancelled ->
        [yes] Booking { $booking } is still { check_booking_status } on trip { $trip }, which was cancelled.
       *[no] Booking { $booking } is still { check_booking_status } on trip { $trip }, which was taken over by another.
    }
check_booking_of_removed = Booking { $booking } is still { check_booking_status } on trip { $trip }, though { $member } was removed.
check_stop_lost = Booking { $booking } gets on at { $stop }, where its trip { $trip } does not stop.
check_called_off_in_vain = Booking { $booking } was cancelled with trip { $trip }, which is not cancelled.
check_offer_void = { $vehicle } is on offer for trip { $trip }, but is no car, was removed or is on the trip.
check_floor_unreadable = The layout of { $vehicle } cannot be read.
check_trip_unsound = Trip { $trip } is not as circolo stores it: { $problem }
check_booking_without_history = Booking { $booking } has no history.
check_removed_vehicle_ahead = { $vehicle } was removed, but is still on trip { $trip }.

## Games, tournaments and standings.

check_game_unreadable = Game { $id } cannot be read.
check_tournament_unreadable = Tournament { $id } cannot be read.
check_game_not_replayed = Game { $id } cannot be replayed.
check_game_differs = Game { $id } is stored as { $stored }, but replays as { $replayed }.
check_game_state = { $status } ({ $ranked ->
        [true] ranked
       *[false] practice
    }, { $score ->
        [none] no score
       *[other] score { $score }
    }, turn { $turn })
check_tally_differs = Tournament { $id } has another tally than its seed deals.
check_result_missing = { $is_game ->
        [true] Game { $id } is ranked, but a result of it is missing.
       *[false] Tournament { $id } is ranked, but a result of it is missing.
    }
check_result_extra = { $is_game ->
        [true] Game { $id } has a result that should not count.
       *[false] Tournament { $id } has a result that should not count.
    }
check_result_differs = { $is_game ->
        [true] Game { $id } has a result that differs from its play.
       *[false] Tournament { $id } has a result that differs from its play.
    }
check_result_misdated = { $is_game ->
        [yes] The result of game { $id } is not dated like it.
       *[no] The result of tournament { $id } is not dated like it.
    }
check_standing_differs = The { $game } standing of { $member } is not the sum of their results.
check_match_differs = The seats or the turn of game { $id } are not what its events give.
check_daily_deals_differ = The daily { $game } games of { $day } do not all have the same deal.
check_rating_differs = The rating of { $member } is not what their matches give.
check_club_table_differs = The club table does not follow from the standings.

## Boards

check_revision_lost = The board { $board } has lost a revision.
check_revision_unreadable = Revision { $revision } of the board { $board } is not a board: { $problem }
check_erased_has_details = { $member } was erased, but the club still has details of theirs.
check_mutual_guardians = { $dependant } and { $guardian } are each other's guardians.
check_scrub_due = A member was erased, and their text is not yet out of the file's bytes. Any command that opens the club tries again.
check_organiser_lost = Trip { $trip } names an organiser who is no member.
check_details_unsound = The details of { $member } are not as circolo stores them.
check_tick_differs = The ticks of booking { $booking } are not those of its history.
check_charge_differs = The entries for booking { $booking } do not add up to what it costs.
check_waiver_differs = Booking { $booking } and its entries differ on whether it is waived.
check_entry_misplaced = Entry { $entry } does not match the booking or the entry that it is about.
check_balance_differs = The balances of { $member } do not add up, from entry { $entry } on.
check_currency_lost = The club has fares or entries, but no currency.
check_mail_unreadable = Message { $mail } of the outbox cannot be read.
check_announcement_unrecorded = Announcement { $announcement } is not in the journal.
check_language_unknown = The language of { $member } is not one that circolo has.
