## Lists and times

list_gap = {", "}
moment = { $weekday } { $date } { $clock }

## Errors

# $place is a file, a line or a row, and $problem a whole sentence.
problem_at = { $place }: { $problem }
did_you_mean = Did you mean { $name }?
choose_one_of = Choose { $choices }.
not_a_whole_number = { $typed } is not a whole number.
give_an_id = Give the number from the list's ID column.
interrupted = Interrupted.
nothing_was_changed = Nothing was changed.
confirm_to_go_ahead = Confirm it to go ahead.
ask_an_admin = Ask one of the club's admins.

## A failure of the system. $attempt says what could not be done, and $cause is the system's own words.

system_failed = { $attempt }: { $cause }.
reader_stopped_early = Whatever was reading the output stopped early.
run_it_again = Run the command again.
make_room = Make room on the disk, then try again.
check_the_path = Check the path.
check_the_permissions = Check the permissions of the file and its folder.
check_the_path_and_disk = Check the path and the disk, then try again.
crashed = The server met a fault of its own.
tell_the_operator = Tell whoever runs the club's server.
