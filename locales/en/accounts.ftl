not_logged_in = You are not logged in.
log_in_or_join = Log in first.
    .terminal = Log in with `circolo login ID`, or join with `circolo signup ID --name NAME`.
login_ended = You are not logged in, or your login has ended.
log_in_again = Log in first.
    .terminal = Log in with `circolo login ID`.

## Signing up

id_taken = The ID { $id } is taken.
choose_another_id = Choose another, or log in if it is yours.
no_admin_yet = This club has no admin yet, so nobody can join it.
organiser_signs_up_first = Its organiser opens the link that the server printed when it started.
    .terminal = Its organiser opens the link that `circolo serve` printed, or runs `circolo signup` on the club's file.
wrong_join_code = Signing up needs the club's join code, and that is not it.
ask_for_the_join_code = Ask an admin for the join code.
    .terminal = Ask an admin for the join code. `circolo signup` takes it as --join-code.
signing_up_closed = Signing up is closed, because the club has no join code.
admin_sets_join_code = Ask an admin to set one.
    .terminal = An admin sets one with `circolo settings join-code CODE`.
setup_link_spent = This setup link is wrong or used, or the club has an admin already.
log_in_or_restart = Log in. While there is no admin, the server prints a new link each time it starts.

## Logging in

wrong_password = Wrong password for that ID.
check_id_and_password = Check both and try again, or ask an admin for a reset code.
shared_address_needs_id = Check both. If others with a password share the address, log in with your ID.
wrong_code = That code is wrong, used or out of date.
check_id_and_code = Check the ID and the code, or ask an admin for a new code.
next_try_must_wait = The next try must wait { $pause }.
member_has_no_password = { $id } has no password yet.
set_password_with_code = Set one with the code from an admin.
    .terminal = Set one with the code from an admin: `circolo login { $id } --code`.

## A member's logins

no_such_login = You have no login { $id }. It may have ended already.
look_at_your_logins = Look at your logins again.
    .terminal = `circolo logins` lists them.
login_is_this_one = That is the login that you are using now.
log_out_instead = Log out to end it.
    .terminal = End it with `circolo logout`.
device_unknown = Unknown device
device_program = { $program ->
        [Terminal] Terminal
        [Firefox] Firefox
        [Edge] Edge
        [Opera] Opera
        [Samsung] Samsung Internet
        [Chrome] Chrome
        [Safari] Safari
        [Browser] A browser
       *[Script] A script
    }
device_on_system = { $program } on { $system ->
        [Android] Android
        [Iphone] an iPhone
        [Ipad] an iPad
        [Chromebook] a Chromebook
        [Windows] Windows
        [Mac] a Mac
       *[Linux] Linux
    }

## Members

no_such_member = There is no member with the ID or name { $id }.
check_the_member = Check the spelling. Someone new signs up first.
member_was_removed = { $id } was removed from the club.
admin_can_restore = An admin can restore them, on their page.
    .terminal = An admin brings them back with `circolo member restore { $id }`.
name_is_shared = { $count } members are called { $name }.
give_one_of_their_ids = Give the ID of the one that you mean: { $ids }.
last_admin_stays = { $id } is the last admin, and cannot be removed.
last_admin_keeps_role = { $id } is the last admin, and cannot be demoted.
promote_another = Promote another member first.

## Rosters


## Requests that are sent again

key_reused = This Idempotency-Key was used for another request.
use_a_new_key = Give each request a new, random key. Nothing was changed.
carried_out_before = This request was carried out before.
look_at_its_result = Look at its result.
