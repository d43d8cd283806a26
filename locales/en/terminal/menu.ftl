## Choosing

menu_title = circolo: { $member }
menu_title_without_login = circolo: not logged in
menu_choose = Choose
menu_no_such_choice = { $typed } is not one of the choices.
menu_type_the_key = Type the number or letter in front of your choice.
menu_sign_up_or_log_in = Choose 1 to sign up, or 2 to log in.

## The choices, each of which can be typed too

menu_sign_up = Sign up
menu_log_in = Log in
menu_rides = Rides
menu_log_out = Log out
menu_quit = Quit
menu_play = Play
menu_resume = Resume
menu_leaderboards = Leaderboards
menu_results = Results
menu_history = History
menu_tournaments = Tournaments
menu_members = Members
menu_list_members = List members
menu_upkeep = Upkeep
menu_add_a_vehicle = Add a vehicle
menu_reserve = Reserve
menu_list_vehicles = List vehicles
menu_seats = Seats
menu_back = Back
menu_reservations = Reservations
menu_cancel = Cancel
menu_change_seat = Change seat
menu_book_a_party = Book a party
menu_trips = Trips
menu_add_a_trip = Add a trip
menu_extend_a_trip = Extend a trip
menu_swap_a_vehicle = Swap a vehicle
menu_cancel_a_trip = Cancel a trip
menu_drivers_lists = Drivers' lists
menu_calendar = Calendar
menu_exchange_seats = Exchange seats
menu_play_the_house = Play the house
menu_play_a_member = Play a member
menu_league = League
menu_list = List
menu_show = Show
menu_leagues = Leagues
menu_a_members = A member's
menu_import_members = Import members
menu_back_up = Back up
