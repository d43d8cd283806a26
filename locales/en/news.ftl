## Notices

notice_unknown = You have no notice { $id }.
notices_are_listed = Look at your notices.
    .terminal = `circolo notices` lists them.

## Announcements

only_admin_tells_the_club = Only an admin may make an announcement to the whole club.
only_organisers_see_hearers = Only admins, and the organisers of its trip, may see whom an announcement has reached.
announcement_is_empty = The announcement is empty.
write_the_announcement = Write what you want to tell.
too_many_announcements = A member may make { $most } announcements in a day.
announcement_unknown = There is no announcement { $id }.
announcement_not_yours = Announcement { $id } is only for its trip's passengers.
announcements_are_listed = Look at the announcements.
    .terminal = `circolo announcements` lists them.
announced_to_the_club = — { $name }, to the club
announced_to_passengers = — { $name }, to the passengers of { $trip }
announced_trip = New in the timetable: { $trip }.
announced_trip_opens_later = New in the timetable: { $trip }. Booking opens on { $at }.
announced_opening = Booking is open for { $trip }.
new_trip_is_announced = The club is told, in announcement { $id }.
new_trip_and_opening_announced = The club is told, in announcement { $id }, and will be again when booking opens.
has_not_read_it = has not read it

## Text to share

link_leads_nowhere = The link leads to { $url }, which works only on the server's own machine. An admin can set the club's public address.
    .terminal = The link leads to { $url }, which works only on the server's own machine. An admin can change that with `circolo settings public-url URL`.
share_heading = { $name }, { $at }
share_route = Route: { $route }
share_stop = Pick-up at { $name }, { $at }
share_back = Back { $at }
share_cancelled = This trip is cancelled.
share_has_left = This trip has left.
share_opens = Booking opens on { $at }:
share_closed = Booking has closed.
share_free = { $count ->
        [0] It is full. Join the waiting list:
        [one] { $count } seat is free. Book here:
       *[other] { $count } seats are free. Book here:
    }

## Calendar feeds

feed_unknown = This address is no calendar of the club's, or it has been replaced.
get_a_new_feed = Log in, and ask for your calendar's address.
feed_place = { $passenger }: { $place }
