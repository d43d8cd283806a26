not_a_birth_date = { $typed } is not a date of birth.
write_a_birth_date_like = Write it like 1950-04-23.
