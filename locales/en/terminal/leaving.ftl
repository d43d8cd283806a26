## Removing, restoring and erasing

ask_to_remove_member = Remove { $name }, and free their seats?
removed_member = Removed { $name } ({ $id }).
resigned_games = Resigned { $games } { $games ->
        [one] open game
       *[other] open games
    }.
heir_owns = { $heir } now owns { $vehicles }.
restored_member = { $name } ({ $id }) is a member again. Seats and vehicles that were given up stay so.
nobody_was_removed = Nobody has been removed.
ask_to_erase_member = Erase { $name } ({ $id })? Their ID, name, details and guests' names are wiped, and their seats are freed. This cannot be undone, and backups will still hold them.
erased_member = Erased. What they did still counts, under { $name } ({ $id }).
erasure_changed_bookings = { $count } { $count ->
        [one] booking was
       *[other] bookings were
    } cancelled, or given a freed seat.
erasure_passed_vehicles_on = { $count } { $count ->
        [one] vehicle
       *[other] vehicles
    } passed to an admin.

## All that the club holds on a member

data_joined = Joined on { $at }.
data_access = { $has_password ->
        [true] Has a password, of which the club keeps only a hash
       *[false] Has no password
    }{ $has_code ->
        [true] ; an unused code
       *[false] {""}
    }; { $logins } open { $logins ->
        [one] login
       *[other] logins
    }.
data_dependants = Guardian of { $ids }.
data_board_revision = Saved revision { $revision } of the board { $board } on { $at }.
data_bookings = Bookings
data_notices = Notices
data_announcements = Announcements
data_mail = Mail
data_has_a_feed = Has a calendar feed.
data_vehicles = Vehicles owned
data_trips = Trips organised
data_games = Games
data_tournaments = Tournaments
data_results = Results
data_log = Log

## Handing over

column_named_organiser = Organiser
column_owns = Owns
only_admins_organise = Only the admins organise this trip.
trip_approval = The organisers of { $trip } { $approved ->
        [true] now see
       *[false] no longer see
    } its passengers' phones.
vehicle_transferred = { $name } ({ $id }) now owns { $number }.
ask_new_owner = New owner
ask_organiser_to_add = Member to add (Enter for none)
ask_organiser_to_remove = Member to remove (Enter for none)
ask_to_approve = { $approved ->
        [true] Its organisers see its passengers' phones. End that?
       *[false] Let its organisers see its passengers' phones?
    }
