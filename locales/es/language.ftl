language_name = Español
language_and_code = { $code } ({ $name })
no_such_language = No hay ningún idioma llamado { $typed }.
language_automatic = Automático
words_for_yes = s sí
words_for_no = n no
words_for_yesterday = ayer
words_for_today = hoy
words_for_tomorrow = mañana
# Not "la": "8:30 de la mañana" must not be read as tomorrow.
words_within_a_date = el de del a las
