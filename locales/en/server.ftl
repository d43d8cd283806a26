## Queues

queue_name = { $queue ->
       *[Requests] requests
        [Changes] changes
        [Logins] logins
        [Hints] hints
        [Tournaments] tournaments
        [Backups] backups
        [Lists] long lists
        [Replies] replies
        [LargeReplies] large replies
        [Streams] live pages
    }
queue_full = The server has too many { queue_name } waiting.
try_again_soon = Try again in a moment. Nothing was changed.
too_many_of_yours = Too many of your { queue_name } are under way at once.
let_them_finish = Let them finish, then try again.
address_must_wait = After too many wrong tries from your address, the next must wait { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
wait_then_try = Wait, then try again.

## Refusals at the boundary

other_host = This server answers only to localhost, and the request names another host.
open_the_printed_address = Open the address that it printed. A server behind a proxy must be told so when it is started.
    .terminal = Open the address that it printed. Behind a proxy, start it with `--behind-proxy`.
other_site = A page of another site may not change anything here.
use_the_clubs_pages = Use the club's own pages.
other_member = It is now { $member } who is logged in here.
load_the_page_again = Nothing was changed. Load the page again.
bad_key = An Idempotency-Key is 1 to { $most } ASCII characters.
use_a_random_key = Use a random one, such as a UUID.
no_such_route = There is nothing at this address.
wrong_method = This address does not take that method.
see_the_routes = /api/openapi.json lists every route.
page_out_of_range = A list's limit is 1 to { $rows }, and its offset at most { $skipped }.
narrow_the_list = Narrow the list with a filter, or ask for all of it with all=true.
change_was_made = The change itself was made. Look at its result in a moment.
check_the_name_or_number = Check the name or the number.
check_what_you_asked = Check what you asked for, then try again.

## A request that cannot be read

body_too_large = This request's body is at most { $most } bytes.
send_less = Send less at a time.
body_not_json = The request's body must be JSON.
send_it_as_json = Send it with the header Content-Type: application/json.
unreadable_part = The request's { $part ->
       *[Body] body
        [Path] path
        [Query] query
    } cannot be read
request_cut_short = { unreadable_part }: it was cut short.
request_not_an_object = { unreadable_part }: it is not a JSON object in UTF-8.
request_bad_json = { unreadable_part }: it is not well-formed JSON, at line { $line }.
request_malformed = { unreadable_part }: it is not well-formed.
field_missing = { unreadable_part }: { $field } is missing.
field_unknown = { unreadable_part }: { $field } is not one of its fields.
field_twice = { unreadable_part }: { $field } is given twice.
field_not_among = { unreadable_part }: { $field } must be { $choices }.
field_of_wrong_kind = { unreadable_part }: { $field } must be { $kind ->
        [Count] a whole number, neither negative nor too large
        [Whole] a whole number
        [Text] text
        [Truth] true or false
        [List] a list
        [Object] an object
        [Move] a move as text, or a tile's number
        [Stop] a list of stops, each like "06:45 Station" or an object with "at" and "name"
        [TruthOrBooking] true, false or a booking's ID
       *[AsDescribed] as /api/openapi.json describes it
    }.
correct_it = Correct it, then try again.

## Starting

cannot_start_the_server = Cannot start the server
cannot_start_a_thread = Cannot start a thread
cannot_catch_ctrl_c = Cannot catch Ctrl-C
cannot_listen = Cannot listen on { $address }: { $cause }.
