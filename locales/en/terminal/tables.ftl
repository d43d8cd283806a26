## Any table

column_id = ID
column_by = By
column_status = Status
column_when = When
column_game = Game
column_score = Score
column_counts = Counts
cell_yes = yes
more_rows_follow = Showing the first { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }; there are more. See --limit and --format csv.

## Vehicles

column_vehicle_number = Number
column_kind = Kind
column_rows = Rows
column_columns = Columns
column_owner = Owner
column_seats = Seats
column_model = Model
column_layout = Layout
column_what_it_is = What it is
column_next_trip = Next trip
cell_vehicle_kind = { $kind ->
        [Taxi] taxi
        [Car] car
       *[Bus] bus
    }
list_has_no_vehicles = The club has no vehicles yet.

## Trips

column_trip = Trip
column_leaves = Leaves
column_from = From
column_to = To
column_vehicles = Vehicles
column_free = Free
column_waiting = Waiting
column_cancelled = Cancelled
column_title = Title
column_booking = Booking
cell_opens = opens { $at }
cell_closed = closed
cell_undated = undated
cell_departure = { $under_way ->
        [true] { $at }, under way
       *[false] { $at }
    }
list_has_no_trips = There are no trips ahead.

## Bookings

column_vehicle = Vehicle
column_seat = Seat
column_passenger = Passenger
column_place_in_line = Place
column_stop = Stop
column_note = Note
column_history = History
cell_waiting_at = waiting #{ $place }
cell_booking_status = { $status ->
        [Booked] booked
        [Waiting] waiting
       *[Cancelled] cancelled
    }
cell_history_line = { $at } { $action ->
        [Booked] booked
        [Queued] queued
        [Seated] seated
        [Moved] moved
        [Unseated] unseated
        [Transferred] transferred
        [Amended] amended
        [Restored] restored
        [Checked] checked
       *[Cancelled] cancelled
    } by { $by }: { $detail }
list_has_no_reservations = There are no reservations.
