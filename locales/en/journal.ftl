only_admin_reads_log = Only an admin may read the log.
# What a progress bar counts.
progress_events_read = { $count } events read
event_not_written = An event could not be written to the journal.
event_unreadable = Event { $id } of the journal cannot be read.
event_check_the_club = Tell whoever runs the club.
event_lost_a_record = Event { $id } of the journal refers to a record that is missing.
    .terminal = See what is wrong with `circolo db check`.

## The log. Who did it has a column of its own.

event_signed_up = { $admin ->
        [true] { $name } signed up, as the club's first admin.
       *[false] { $name } signed up.
    }
event_member_imported = { $name } was imported from a roster.
event_member_added = { $name } was added to the club.
event_member_edited = Changed for { $name }: { $changed }.
event_member_restored = { $name } is a member again.
event_member_erased = A member was erased.
event_member_promoted = { $name } was promoted to admin.
event_member_demoted = { $name } is no longer an admin.
event_member_removed = { $name } was removed from the club.
event_reset_code_issued = A reset code was issued for { $name }.
event_reset_code_used = { $name } set a password with a code.
event_password_changed = { $name } changed their password.
event_password_reset = The password of { $name } was reset by whoever owns the club's file.

event_setting_changed = The setting { $name } was changed to { $value }.
event_secret_changed = The setting { $name } was changed.
event_setting_cleared = The setting { $name } was cleared.
event_zone_rules_followed = The club took up the { $edition } clock rules of { $zone }.
event_database_restored = The club was restored from a copy.

event_vehicle_added = The { $vehicle } was added.
event_vehicle_removed = The { $vehicle } was removed.
event_vehicle_handed_over = The { $vehicle } passed from { $from } to { $to }.
event_trip_added = { CAPITALISED($trip) } was added, with { $vehicles }.
event_trip_edited = { CAPITALISED($before) } was changed to { $trip }.
event_trip_revised = Changed on { $trip }: { $changed }.
event_car_offered = The { $vehicle } is offered for { $trip }.
event_offer_withdrawn = The { $vehicle } is no longer on offer for { $trip }.
event_trip_reopened = { CAPITALISED($trip) } was reopened.
event_trip_extended = The { $vehicle } joined { $trip }.
event_vehicle_swapped = The { $new } replaced the { $old } on { $trip }.
event_vehicle_left_trip = The { $vehicle } was taken off { $trip }.
event_organiser_added = { $name } was named an organiser of { $trip }.
event_organiser_removed = { $name } is no longer named as an organiser of { $trip }.
event_trip_approved = { $approved ->
        [true] The organisers of { $trip } may see its passengers' phones.
       *[false] The organisers of { $trip } may no longer see its passengers' phones.
    }
event_trip_cancelled = { CAPITALISED($trip) } was cancelled.

event_announced = { $kind ->
       *[Club] Announcement { $id } was made to the club.
        [Passengers] Announcement { $id } was made to the trip's passengers.
        [NewTrip] Announcement { $id } told the club of the new trip.
        [Opening] Announcement { $id } told the club that booking is open.
    }
event_mail_chosen = { $choice ->
       *[All] { $name } gets all of the club's mail.
        [Changes] { $name } gets mail only about changes.
        [None] { $name } gets no mail.
    }
event_feed_issued = { $name } got a new address for their calendar feed.

# $game is the name that is typed, such as poker.
event_game_started = Game { $id } ({ $game }) was started.
event_game_helped = Game { $id } ({ $game }) was given up for a hint or an undo, and goes on as practice.
event_game_ended = { $status ->
       *[Won] Game { $id } ({ $game }) of { $name } was won.
        [Lost] Game { $id } ({ $game }) of { $name } was lost.
        [Drawn] Game { $id } ({ $game }) of { $name } was drawn.
        [Resigned] Game { $id } ({ $game }) of { $name } was resigned.
    }
event_tournament_run = Tournament { $id } was played against { $name }.
event_house_tournament_run = Tournament { $id } was played against the house.
event_league_run = League { $id } was played.
event_daily_lapsed = Game { $id } ({ $game }) was unfinished when its day ended, and goes on as practice.
event_match_offered = { $name } was invited to game { $id } ({ $game }).
event_match_seat_changed = { $presence ->
       *[Accepted] { $name } accepted game { $id } ({ $game }).
        [Declined] { $name } declined game { $id } ({ $game }).
        [Unanswered] { $name } did not answer the invitation to game { $id } ({ $game }).
        [Resigned] { $name } resigned game { $id } ({ $game }).
        [Removed] { $name } left game { $id } ({ $game }) on leaving the club.
        [TimedOut] { $name } ran out of time in game { $id } ({ $game }).
    }
event_match_called_off = Game { $id } ({ $game }) was called off.
event_match_played = Game { $id } ({ $game }) went on.
event_turn_came = It was the turn of { $name } in game { $id } ({ $game }).
event_season_added = The season { $name } was added.
event_season_removed = The season { $name } was removed.
event_game_voided = The result of { $name } in game { $id } was voided.
event_tournament_voided = The result of { $name } in tournament { $id } was voided.
event_board_revised = Revision { $revision } of the board { $board } was saved.
