## The saved login

no_home_folder = Your home folder cannot be found.
set_the_places = Set CIRCOLO_DB and CIRCOLO_TOKEN_FILE.
cannot_use_as_database = Cannot use { $path } as a database
cannot_read_login = Cannot read the login file { $file }
cannot_delete_login = Cannot delete the login file { $file }
login_not_saved = The account is saved, but not this login. Fix that, or set CIRCOLO_TOKEN_FILE, then log in.

## Signing up and logging in

ask_id = ID
ask_name = Name
ask_code = Code
ask_code_from_admin = Code from an admin
ask_join_code = Join code
ask_time_zone = Time zone
time_zone_matters = Trips are typed and shown in the club's time zone.
try_again_or_code = Try again, or type a reset code from an admin here.
no_password_given = No password was given, so nothing was changed.
member_title = { $admin ->
        [true] { $name } ({ $id }, admin)
       *[false] { $name } ({ $id })
    }
signed_up = Welcome, { $name }. You are signed up and logged in as { $id }.
signed_up_as_admin = { signed_up } As the first member, you are the club's admin.
logged_in = Logged in as { member_title }.
logged_out = Logged out.
nobody_logged_in = Nobody was logged in.
password_changed = Your password is changed, and your other logins have ended.

## What admins do

now_an_admin = { $name } is now an admin.
now_ordinary = { $name } is now an ordinary member.
ask_to_remove_member = Remove { $name } for good, and free their seats?
removed_member = Removed { $name } ({ $id }).
resigned_games = Resigned { $games } { $games ->
        [one] open game
       *[other] open games
    }.
heir_owns = { $heir } now owns { $vehicles }.
issued_code =
    The code for { $name } is { $code }.
    It works once, until { $until }: circolo login { $id } --code
setting_is_now = The club's { $name } is now { $value }.
setting_is_unset = The club has no { $name }.
ask_to_import = Import?
ask_for_roster = Roster file (CSV with the columns id and name)

## Lists

members_id = ID
members_name = Name
members_admin = Admin
members_joined = Joined
members_note = Note
members_no_password = no password yet
members_none_found = Nobody has such a name or ID.
settings_name = Setting
settings_value = Value
notices_when = When
notices_text = Notice
notices_none = Nobody has changed your seats.
