## Zones, and changes of the clocks

no_such_zone = There is no time zone called { $typed }.
use_a_zone_name = Use a name such as Europe/Rome or Asia/Seoul.
time_happens_twice = { $time } happens twice in { $zone }, because the clocks go back and repeat it.
add_an_offset = Add an offset: { $first } for the first, or { $second } for the second.
time_is_skipped = { $time } does not exist in { $zone }, because the clocks go forward and skip it.
choose_an_existing_time = Choose another time, such as { $time }.

## What was typed cannot be read. $date, $one and $other are each a date in words.

typed_not_a_date = { $typed } is not a date.
typed_not_a_time = { $typed } is not a date and a time of day.
typed_bad_offset = { $typed } does not end in an offset such as +02:00.
typed_bad_clock = { $typed } has no time of day from 00:00 to 23:59.
typed_no_year = { $typed } has no year.
typed_bad_year = { $typed } is not in a year from { $first } to { $last }.
typed_not_in_calendar = { $typed } is not a date in the calendar.
typed_wrong_weekday = { $typed } names the wrong day: { $date } is a { $weekday }.
typed_two_dates = { $typed } could be { $one } or { $other }.
write_a_date_like = Write a date like 2027-05-01 or 1 May 2027.
write_a_time_like = Write a time like 2027-05-01 08:30, 1 May 2027 8:30am or tomorrow 8:30.
name_the_month = Name the month, or write year-month-day: { $first } or { $second }.
give_the_whole_year = Give all four digits of the year.
