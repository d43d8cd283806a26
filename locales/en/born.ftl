not_a_birth_date = { $typed } is not a date between { $first } and today.
birth_date_has_no_year = { $typed } has no year.
two_birth_dates = { $typed } could be { $one } or { $other }.
write_a_birth_date_like = Write it with the year first, like 1950-04-23.
no_such_date_order = There is no date order { $typed }.
