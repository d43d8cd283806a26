menu_log = Log
log_column_what = What
log_is_empty = The log has nothing to show.
