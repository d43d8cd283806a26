not_a_birth_date = { $typed } non è una data tra il { $first } e oggi.
birth_date_has_no_year = In { $typed } manca l'anno.
two_birth_dates = { $typed } può voler dire { $one } o { $other }.
write_a_birth_date_like = Scrivi prima l'anno, così: 1950-04-23.
no_such_date_order = { $typed } non è un ordine per le date.
