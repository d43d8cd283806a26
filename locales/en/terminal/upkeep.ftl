## Progress. $unit is what is counted, such as "pages copied".

progress_so_far = { $count } { $unit }
progress_with_time_left = { $count } { $unit }, { $time } left
unit_rows_written = rows written
