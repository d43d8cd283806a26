my_record_label = My record
change_password_label = Change password
log_out_label = Log out
notices_label = Notices
password_change_logs_out = This logs you out everywhere else.
present_password_label = Present password
new_password_label = New password
your_password_is_changed = Your password is changed.
logins_label = Where you are logged in
logged_in_since = Since { $time }
this_login_label = This one
end_login_label = End
end_other_logins_label = End all the others
older_logins = { $count ->
        [one] There is one older login too.
       *[other] There are { $count } older logins too.
    }
about_strange_logins = If one of these is not yours, change your password.
logged_out_elsewhere = You are logged out there.
new_password_help = At least 8 characters. A few unrelated words make a good one.
password_label = Password
login_id_help = Or your name, or an email address that is yours alone.
log_in_label = Log in
login_without_admin_note = This club has no admin yet. Its organiser begins with the link that the server printed.
login_note = Log in for rides, games and leaderboards.
login_title = Welcome to { $club }
way_for_newcomers = New here? { $link }
sign_up_label = Sign up
way_with_a_code = Given a code? { $link }
use_your_code = Use your code
signup_name_help = As it will stand on your seat.
signup_id_help = What you log in with: letters, digits, dots, dashes or underscores.
join_code_help = An admin can tell you.
setup_zone_help = Where the club's trips leave from. This browser's zone is suggested.
signup_title = Join { $club }
signup_note = It takes a name, an ID and a password.
way_for_members = Already a member? { $link }
set_up_your_club = Set up your club
setup_note = This link works once, and makes you the first admin.
code_label = Code
set_password_and_log_in = Set password and log in
choose_your_password = Choose your password
your_code_works_once = Your code works once.
way_with_a_password = Have a password? { $link }
own_rights_changed = { $admin ->
        [true] You are now an admin.
       *[false] You are no longer an admin.
    }
logged_in_elsewhere = This browser is now logged in as { $name }, from another tab.
dismiss_label = Dismiss
forgot_your_password = Forgot your password?
forgot_note = The club can mail you a link that sets a new one.
address_or_id_label = Your email address or ID
mail_me_a_link = Mail me a link
link_may_be_on_its_way = If the club has an email address for { $id }, a link is on its way to it. It works for an hour. If none comes, look in your spam folder, or ask an admin for a code.
