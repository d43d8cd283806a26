## Notices

about_notices = When someone else books, moves or cancels your seat, or makes an announcement, you are told here.
unread_label = Unread
unread_count = , { $count } unread
more_unread = { $count } more
open_notice_label = Open
urgent_label = Seat lost
dismiss_all_label = Dismiss all

## Announcements

news_label = News
announcements_label = Announcements
announcement_label = Announcement
announce_label = Announce
tell_the_club = Tell the club
tell_the_passengers = Tell the passengers
announce_the_trip = Tell the club, now and when booking opens
who_gets_an_announcement = { $of_trip ->
        [true] Everyone who is booked or waiting gets
       *[false] Every member gets
    } { $mail ->
        [true] a notice, and mail unless they chose otherwise.
       *[false] a notice.
    } It cannot be taken back.
announcement_is_made = { $repeated ->
        [true] You said just this a moment ago, so nobody is told again.
       *[false] The announcement is made.
    }
nothing_is_announced = Nothing has been announced.
open_its_trip = Open the trip
who_has_heard = Who has heard
have_read_label = Have read it
some_of_all = { $some } of { $all }
mail_sent_label = Mailed
mail_waiting_label = Mail waiting
mail_failed_label = Mail failed
not_reached_label = Not reached
who_was_not_reached = Who was not reached
nobody_to_ring = Nobody is left to ring.
look_again_label = Look again

## Sharing, and the calendar feed

share_label = Share
share_this_trip = Share this trip
text_to_share = For a chat group
copy_text_label = Copy
copy_outcome = { $copied ->
        [true] Copied.
       *[false] It is selected. Copy it from there.
    }
subscribe_to_my_trips = Subscribe to my trips
about_the_feed = Your calendar then shows your own and your dependants' trips, and follows their changes. Anyone who has this address can see them.
feed_address_label = Your calendar's address
open_in_my_calendar = Open in my calendar
replace_the_address = Replace the address
replacing_ends_the_feed = Calendars that use the present address will stop following your trips.

## Mail

mail_label = Mail
every_message_label = Every message
nothing_was_mailed = Nothing has been mailed.
retry_mail_label = Try again now
test_mail_label = Mail me a test
messages_are_due = { $count } { $count ->
        [one] message is
       *[other] messages are
    } due now.
test_is_in_the_outbox = A test is in the outbox. Look again in a moment.
mail_from_label = Send mail from
mail_from_help = An address turns mail on. Whoever runs the server must also give it a mail server.
mail_rate_label = Most messages in an hour
which_mail_label = Which mail
mail_choice_label = { $choice ->
       *[all] All: confirmations, reminders and announcements too
        [changes] Only changes to seats and trips
        [none] None
    }
save_the_choice = Save the choice
the_choice_is_saved = The choice is saved.
mail_goes_to_address = Mail goes to { $address }.
mail_has_no_address = There is no email address to send mail to.
change_my_address = Change my address
address_changes_under_mail = It changes under Mail on your own page, with your password.
look_in_your_mail = Look in your mail
address_awaits_its_link = A link is on its way to { $address }. The address changes when you follow it.
