fact_admin = admin
my_bookings_label = My bookings
my_games_label = My games
id_label = ID
name_label = Name
join_code_label = Join code
no_page_at_address = There is no page at this address.
this_page_cannot_be_shown = This page cannot be shown
try_again_label = Try again
go_to_the_rides = Go to the rides
connection_lost_banner = Connection lost. Trying again…
sections_label = Sections
messages_label = Messages
server_status = The server answered with status { $status }.
server_did_not_answer = The club's server did not answer.
check_your_connection = { $changes ->
        [true] Check your connection, and try again. If it did go through, it will not be done twice.
       *[false] Check your connection, and try again.
    }
club_label = Club
members_id_label = Member's name or ID
all_games_label = All games
results_label = Results
tournaments_label = Tournaments
leagues_label = Leagues
points_label = Points
games_label = Games
open_the_log = See the log
rank_label = Rank
ask_to_remove = Remove { $name }?
remove_label = Remove
download_workbook_label = Download for Excel
ask_to_leave_the_page = Leave this page?
leave_anyway = Leave all the same
save_label = Save
practice_label = Practice
seed_label = Seed
play_section = Play
void_badge = Void
goose_label = Goose
the_house_label = The house
puzzle_label = Puzzle
rides_label = Rides
heading_as_sentence = { $heading }.
lists_label = Lists
you_label = You
leaders_label = Leaders
me_label = Me
draws_label = Draws
won_label = Won
drawn_label = Drawn
lost_label = Lost
rounds_won_label = Rounds won
member_label = Member
close_label = Close
go_back_label = Go back
this_changed_meanwhile = This changed meanwhile
nothing_was_done = Nothing was done.
ok_label = OK
name_with_id = { $name } ({ $id })
name_with_search = { $name } ({ $typed })
page_fault = Something went wrong in this page. Reload it and try again.
show_label = Show
show_more_label = Show more
time_zone_label = Time zone
short_weekday = { $day ->
       *[0] Sun
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
    }
short_month = { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sept
        [10] Oct
        [11] Nov
        [12] Dec
    }
calendar_day = { $day } { $month } { $year }
day_and_clock = { $day }, { $clock }
