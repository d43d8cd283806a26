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

## A member's logins

logins_device = Device
logins_started = Logged in
logins_current = This one
logins_ended = { $count ->
        [0] You have no other logins.
        [one] One login has ended.
       *[other] { $count } logins have ended.
    }
logins_all_others = others
logins_all_but_this = All but this one
ask_login_to_end = ID of a login to end, or "{ logins_all_others }" for all but this one

## What admins do

now_an_admin = { $name } is now an admin.
now_ordinary = { $name } is now an ordinary member.
issued_code =
    The code for { $name } is { $code }.
    It works once, until { $until }: circolo login { $id } --code
setting_is_now = The club's { $name } is now { $value }.
setting_is_unset = The club has no { $name }.

## Details

added_member = Added { $name }, with the ID { $id }.
give_them_a_code =
    { $is_full_screen ->
        [true] To let them log in, choose Give a code.
       *[false] To let them log in, give them a code: circolo member reset { $id }
    }
edited_member = { $count ->
        [0] Nothing about { $name } ({ $id }) has changed.
       *[other] Changed the { $changed } of { $name } ({ $id }).
    }
member_detail = { $detail }: { $value }
namesake = { $name } ({ $id })
ask_member = Member
ask_new_id = ID (Enter makes one)
ask_email = Email
ask_phone = Phone
ask_born = Date of birth
ask_guardians = Guardians, with commas between them
how_to_edit = Enter keeps a detail, and - clears it.
ask_which_member = Which one
no_member_was_chosen = Nobody was chosen, so nothing was changed.
type_a_listed_number = Type one of the numbers.
member_born_on = born { $date }
member_joined_on = joined { $date }
member_has_left = removed

## Lists

members_id = ID
members_name = Name
members_admin = Admin
members_joined = Joined
members_email = Email
members_phone = Phone
members_born = Born
members_guardians = Guardians
members_code = Code
members_note = Note
members_no_password = no password yet
members_none_found = Nobody has such a name or ID.
settings_name = Setting
settings_value = Value
members_language = Language
ask_language_code = Language ({ $codes }; - for automatic)
