menu_log = Registro
log_column_what = Cosa
log_is_empty = Nel registro non c'è nulla da mostrare.
