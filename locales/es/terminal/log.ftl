menu_log = Registro
log_column_what = Qué
log_is_empty = No hay nada que mostrar en el registro.
