not_a_birth_date = { $typed } no es una fecha entre { $first } y hoy.
birth_date_has_no_year = A { $typed } le falta el año.
two_birth_dates = { $typed } puede ser el { $one } o el { $other }.
write_a_birth_date_like = Escríbela con el año delante, como 1950-04-23.
no_such_date_order = No existe el orden de fecha { $typed }.
