## The club's address

not_a_club_address = { $typed } is not the address of a club's server.
club_address_has_a_login = A club's address cannot hold a name or a password.
give_the_clubs_address = Give --club the address that opens the club in a browser, such as https://club.example.org.
plain_http_refused = { $url } is plain HTTP, so your password and login would travel unencrypted.
use_https_or_allow_http = Use its https:// address or, on a network that you trust, add --allow-http.
needs_the_file = This works on the club's own file, and not through its server at { $url }.
run_it_at_the_file = Run it on the machine that holds the file, without --club.

## Reaching it

server_unreachable = The club's server at { $url } cannot be reached: { $cause }.
check_address_and_connection = Check the address and your connection, then try again.
server_is_silent = The club's server at { $url } did not answer in time.
server_is_away = The club's server at { $url } cannot be reached: the proxy in front of it answers with status { $status }.
try_later_or_tell = Try again later, or tell whoever runs the club's server.
certificate_refused = The certificate of { $url } is not one that this machine trusts: { $cause }.
tell_about_the_certificate = Check the address and this machine's clock, or tell whoever runs the club's server.
tls_failed = No secure connection to { $url } can be made: { $cause }.
change_may_be_made = The change may or may not have been made. Look before you make it again.
too_long_to_send = That is too long to send to the club's server.
list_changed = The list changed while it was being sent, so it is not whole.

## What answered

server_is_foreign = { $url } is not a circolo server: it answers in another way, with status { $status }.
server_speaks_no_http = { $url } is not a circolo server: it does not answer in HTTP.
server_redirects = { $url } is not a circolo server: it redirects to { $to }.
redirects_are_not_followed = A login never follows a redirect. If the club has moved, give --club its new address.
server_is_older = The circolo at { $url } is older than this one, and cannot be used from a terminal.
ask_for_an_upgrade = Ask its organiser to upgrade it. Until then, open it in a browser.
reply_unreadable = The reply of { $url } cannot be read.
upgrade_this_program = If the server is newer, upgrade this circolo.
