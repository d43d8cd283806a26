## The last row. Each is a key with no space in it, a space, and what the key does.

key_move = ↑↓ move
key_move_on_map = ↑↓←→ move
key_scroll = ↑↓ scroll
key_choose = Enter choose
key_go_on = Enter go on
key_back = Esc back
key_quit = Esc quit
key_yes = y yes
key_no = n no
key_next_vehicle = Tab next vehicle
key_book = Enter book
key_change_booking = Enter change
key_details = i details
key_more = m more
key_absent = - absent
key_slide = ↑↓←→ slide
key_pegs = RGBYCM set a peg
key_change_peg = ↑↓←→ change
key_guess = Enter guess
key_go = g GO
key_die = d DIE
key_toss = Enter toss
key_to_the_end = a play to the end
key_which_game = ←→ game
key_play = Enter play
key_accept = y accept
key_decline = x decline
key_hint = h hint
key_undo = u undo
key_resign = x resign
key_new_game = { $is_a_match ->
        [true] n rematch
       *[false] n New Game
    }
key_options = o options
key_rules = ? rules
key_leave_game = { $is_open ->
        [true] q save and leave
       *[false] q leave
    }

## Every screen

screen_is_working = Working… Ctrl-C stops.
screen_is_cut_off = No connection
screen_typed = { $fits ->
        [true] Typed: { $typed }
       *[false] Nothing listed fits: { $typed }
    }
screen_yes_or_no = { $is_yes ->
        [true] Yes
       *[false] No
    }
screen_nothing_to_pick = There is none to choose.
screen_rules = Rules
label_and_value = { $label }: { $value }

## Home

home_menu = Menu
home_not_logged_in = Not logged in
home_welcome = Welcome
home_welcome_text =
    Book a seat on the club's trips, and play its five games.
    {" "}
    Choose with the arrow keys, or type a number, and press Enter.
    {" "}
    With a screen reader, start it as:
    circolo --plain
home_next_seat = Your next seat
home_no_seat = You have none. Rides lists the trips.
home_trip = { CAPITALISED($trip) }
home_notices = { $unread ->
        [0] Notices
       *[other] Notices ({ $unread } unread)
    }
home_no_notices = Nothing is unread.
home_notice = Notice
home_notice_text = { $is_urgent ->
        [true] Urgent: { $text }
       *[false] { $text }
    }
home_ask_about_notice = What now?
home_dismiss = Mark it as read
home_open_subject = { $is_a_game ->
        [true] Open the game
       *[false] Open the trip
    }
home_games = Games that wait for you
home_no_games = None. Play starts one.

## Trips and seats

rides_no_trips = There is none yet. A vehicle that is added can be booked at once.
trip_when = { $at }
trip_when_and_state = { CAPITALISED($when) }, { $state }
trip_state_called_off = called off
trip_state_left = { $under_way ->
        [true] under way
       *[false] has left
    }
trip_state_opens = booking opens { $at }
trip_state_closed = booking has closed; { $room }
trip_ask_about_booking = What to do with this booking?
trip_ask_what_to_do = What to do with this trip?
place_in_brief = { $passenger }: seat { $seat } on { $vehicle }
place_in_brief_waiting = { $passenger }: number { $place } on the waiting list
vehicle_in_brief = { $number } ({ $kind }, { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    })
plan_ask_seat = { $is_taken ->
        [true] Exchange with whose seat?
       *[false] Which seat?
    }
plan_waiting_list = Waiting list
plan_join_the_line = Join the waiting list
plan_is_full = No seat is free. One that is given up goes to the first in line.
plan_is_waiting = { $passenger } is waiting for a seat.
plan_empty_seat = Seat { $seat } on { $vehicle } { $is_kept ->
        [true] is kept back: only organisers give it out.
       *[false] { $is_held ->
            [true] is held for the queue.
           *[false] is free.
        }
    }
plan_taken_seat = Seat { $seat } on { $vehicle }: { $facts }
entry_in_brief = { $day }, { $name }, { $amount }: { $text }
ask_which_booking = Booking
door_seat = { $seat } on { $vehicle }
door_owes = owes { $amount }

## Games

play_about = { $game ->
        [mastermind] Find four hidden pegs in ten guesses
        [goose] Race four pawns along the track
        [poker] GO or DIE against the house
        [puzzle] Slide 24 tiles into order
        [tournament] Round after round of five cards each
       *[other] {""}
    }
play_about_an_open_game = Game { $id } is open: Enter goes on with it, and n deals another
play_about_a_match = A match, played whenever each of you has time
play_about_the_daily_deal = One try a day, at the same deal as everyone
play_choose_a_game_first = Move to one of the games first.
game_in_brief = { $title }, game { $id }, { $moves ->
        [0] with no move yet
        [one] after { $moves } move
       *[other] after { $moves } moves
    }
game_in_brief_waiting = { $title }, game { $id }, waits for { $names }
options_title = Options
options_question = Options of a new game
options_start = Start the game
options_seed = A seed: the same text gives the same deal (practice)
tournament_tab = { $game ->
        [highest] Highest card
        [lowest] Lowest card
        [equal] Most of a rank
       *[briscola] Briscola
    }
tournament_against_the_house = the house
tournament_terms = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } against { $against }, { $deal } deal{ $trump ->
        [none] {""}
       *[other] , trump { $trump }
    }{ $has_seed ->
        [true] , from a seed
       *[false] {""}
    }
tournament_not_yet_played = Press Enter to deal.
tournament_in_brief = { $day }, { $contest }: { $first } against { $second }
ask_which_opponent = Opponent
key_withdraw = x withdraw
keys_ask_withdraw = Withdraw from this match?
