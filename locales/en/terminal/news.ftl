## Notices

column_number = No.
notices_unread = Unread
notices_text = Notice
notices_none = You have no notices.
notices_none_unread = You have no unread notices.
notices_left_unread = { $count ->
        [0] No notice is unread now.
        [one] { $count } notice is still unread.
       *[other] { $count } notices are still unread.
    }
ask_dismiss_notices = Dismiss them?

## Announcements

announcements_text = Announcement
announcements_none = Nothing has been announced.
announcement_heading = { $kind ->
        [Passengers] Announcement { $id }, to a trip's passengers, { $at }
       *[Club] Announcement { $id }, to the club, { $at }
    }
announcement_told = It is for { $told } { $told ->
        [one] member
       *[other] members
    }. Read so far: { $read }.
announcement_mail = Mail: { $sent } sent, { $waiting } waiting, { $failed } failed.
announcement_unreached = Not reached: { $unreached }. For their phones: `circolo announcements { $id } --unreached`.
announcement_repeated = You said just this a moment ago, so nobody is told again.
unreached_why = Why not
everyone_is_reached = Nobody is left to ring.
ask_announcement = What to tell them
ask_which_announcement = Announcement's number

## A calendar feed

feed_advice = Subscribe to this address in your calendar program. Anyone who has it can see your trips.
ask_replace_feed = Replace your calendar's address? Calendars that use the present one will stop.

## Mail

mail_column_to = To
mail_column_subject = Subject
mail_column_outcome = Outcome
mail_none = There is no message to list.
mail_round = Mail: { $sent } sent, { $waiting } waiting, { $failed } failed.
mail_paused = The club has sent all that it may in an hour. The setting mail-per-hour changes that.
mail_busy = Another sender is at work on the outbox, so this one sent nothing.
mail_not_taken = To { $address }: { $problem }
mail_test_sent = The mail server took a test message for { $address }.
mail_test_queued = A test message to you is in the outbox.
mail_retried = { $count } { $count ->
        [one] message is
       *[other] messages are
    } due now.
mail_choice_is = { $choice ->
       *[All] { $name } gets all of the club's mail.
        [Changes] { $name } gets mail only about changes to their seats and trips.
        [None] { $name } gets no mail, but for a code that they ask for.
    }
mail_goes_to = It goes to { $address }.
mail_goes_nowhere = The club has no email address for them.
mail_awaits_confirmation = A code is on its way to { $address }. Follow its link, or run `circolo mail confirm CODE`.
forgotten_code_mailed = If the club has an email address for { $id }, a code is on its way to it. Within an hour, follow its link or run `circolo login ID --code`.
ask_mail_choice = Mail to get
ask_id_or_address = ID or email address

## The menu

menu_news = News
menu_news_unread = News ({ $count } unread)
menu_unread_notices = Unread notices
menu_all_notices = All notices
menu_announcements = Announcements
menu_show_announcement = Show an announcement
menu_tell_the_club = Tell the club
menu_tell_passengers = Tell a trip's passengers
menu_add_and_announce = Add a trip and announce it
menu_share_a_trip = Share a trip
menu_calendar_feed = My calendar's address
menu_replace_feed = Replace that address
menu_mail = Mail
menu_choose_mail = Choose my mail
menu_confirm_address = Confirm my new address
menu_forgot_password = Forgot my password
menu_list_mail = The outbox
menu_unreached = Whom to ring
menu_send_mail = Send now
menu_test_mail = Send a test
