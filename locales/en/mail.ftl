## Settings and choices

mail_is_off = This club sends no mail.
turn_mail_on = An admin can turn it on in the settings.
    .terminal = An admin turns it on with `circolo settings mail-from ADDRESS`.
mail_has_no_links = Until public-url is set, messages have no links: none to a trip, to a new password or to unsubscribe.
not_a_mail_rate = { $typed } is no number of messages.
mail_rate_rule = Give a whole number from 1 to { $most }.
no_such_mail_choice = { $typed } is no choice of mail.
only_admin_chooses_for_others = Only an admin may see or choose which mail another member gets.
only_admin_lists_mail = Only an admin may list all of the club's mail. An organiser may list a trip's.
only_admin_sends_mail = Only an admin may have mail tested or tried again.
you_have_no_address = The club has no email address for you.
give_your_address = Add one to your details.
    .terminal = Add one with `circolo member edit --email ADDRESS`.
asked_for_too_many = The club mails a member at most { $most } of these in an hour.
try_in_an_hour = Look for the last one, in your spam folder too, or try again in an hour.
ask_an_admin_for_a_code = Ask an admin for a code.
address_needs_password = In a club that sends mail, changing your own email address needs your password, and a confirmation from the new address.
change_address_apart = Change it by itself, with your password.
address_code_unknown = This code confirms no address. It may have run out, or a newer one may have replaced it.
ask_for_the_address_again = Ask for the change of address again.
unsubscribe_link_unknown = This link no longer works.
choose_mail_under_me = Log in, and choose your mail under Me.

## What became of a message

mail_status = { $status ->
       *[Waiting] waiting
        [Sent] sent
        [Failed] failed
        [NoAddress] has no email address
        [Declined] chose not to get it
        [OverLimit] not sent, as one member caused too many
        [Stale] not sent, as it was out of date
    }
outcome_for_a_guardian = their guardian: { $outcome }
mail_status_with_error = { $told }: { $error }

## The messages

mail_greeting = Hello { $name },
mail_confirmation_text = This confirms what you did on { $trip }.
mail_reminder_subject = Reminder: { $trip }, { $at }
mail_reminder_text = { CAPITALISED($trip) } leaves { $is_today ->
        [true] today
       *[false] tomorrow
    }.
mail_your_places = { $count ->
        [one] Your place:
       *[other] Your places:
    }
mail_place = { $passenger }: { $place }, getting on { $pick_up }
mail_more_places = And { $count } more.
mail_owes = { $is_own ->
        [true] You owe the club { $sum } in all.
       *[false] { $name } owes the club { $sum } in all.
    }
mail_open_the_trip = Open the trip
mail_open_the_game = Open the game
mail_open_it = Open the announcement
mail_password_subject = Set a new password
mail_password_text = Someone asked for a new password for your ID, { $id }. If it was not you, do nothing: your password stays as it is. The code below works once, for an hour.
mail_password_link = Set a new password
mail_address_subject = Confirm your email address
mail_address_text = The member with the ID { $id } asked for the club's mail to go to { $address }. If that is not you, do nothing. The code below works for a day.
mail_address_link = Confirm this address
mail_link = { $label }: { $url }
mail_code = Your code: { $code }
mail_test_subject = A test from circolo
mail_test_text = The club's mail works.
mail_footer = You get this as a member of the club. { $has_pages ->
        [true] To get only changes, or no mail, log in and look under Me.
       *[false] To get only changes, or no mail, tell an admin.
    }
mail_unsubscribe = Stop all mail from the club

## The pages that a message's links open

unsubscribe_question = Stop all mail from the club? You would no longer be mailed even when a trip of yours is cancelled.
unsubscribed = You get no more mail from the club. To have it again, log in and look under Me.
confirm_address_question = Send your mail from the club to { $address }?
address_confirmed = Your mail from the club now goes to { $address }.
go_to_the_club = Go to the club

## The mail server

mail_url_unset = No mail server is set.
set_the_mail_url = Set CIRCOLO_MAIL_URL, like smtps://user:password@smtp.example.org.
mail_url_unreadable = CIRCOLO_MAIL_URL cannot be read: { $fault ->
       *[Scheme] it must start with smtps:// or smtp://
        [Host] it names no host
        [Port] its port is no number from 1 to 65535
        [Login] it has a user with no password, or one that is not UTF-8
        [Rest] only ?timeout=SECONDS, from 1 to 600, may follow its host
    }.
write_the_mail_url = Write it like smtps://user:password@smtp.example.org, with %40 for an @ and %25 for a % in the user or the password.
smtp_failed = { $stage ->
       *[Connect] The mail server { $server } could not be reached
        [Secure] No secure connection could be made to the mail server { $server }
        [LogIn] The mail server { $server } did not accept the login
        [Sender] The mail server { $server } did not accept the sender's address
        [Recipient] The mail server { $server } did not accept the recipient's address
        [Message] The mail server { $server } did not take the message
    }: { $cause }
smtp_advice = { $stage ->
       *[Connect] Check the host and the port in CIRCOLO_MAIL_URL. smtps:// is usually on port 465, and smtp:// on 587.
        [Secure] Check that the host is the name in the server's certificate, and that smtps:// or smtp:// suits the port.
        [LogIn] Check the user and the password in CIRCOLO_MAIL_URL. Some providers need a password made for programs.
        [Sender] Check that CIRCOLO_MAIL_URL has a login, and that it may send as the setting mail-from.
        [Recipient] Check the address, and that CIRCOLO_MAIL_URL has a login.
        [Message] Try again later, or ask whoever runs the mail server.
    }
smtp_timed_out = it did not answer within { $seconds } s
smtp_offers_no_tls = it does not offer STARTTLS, and nothing is sent to another machine unencrypted
smtp_takes_only_ascii = it takes no address with accents or other scripts
mail_address_unfit = { $address } is no address that mail can be sent to or from.
cannot_lock_the_outbox = The outbox's lock could not be taken
mail_waits_for_a_server = Mail is on, but CIRCOLO_MAIL_URL is not set, so messages wait in the outbox.
