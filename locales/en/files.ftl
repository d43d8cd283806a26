## What could not be done. The system's own words follow.

file_not_read = Cannot read { $local_path }
file_not_written = Cannot write { $local_path }
folder_not_read = Cannot read the folder { $local_path }
folder_not_written = Cannot write in the folder { $local_path }
folder_not_made = Cannot make the folder { $local_path }
input_not_read = Cannot read the input

## Files

file_not_ordinary = Cannot write { $local_path }: it is not an ordinary file.
file_read_only = Cannot write { $local_path }: it is read-only.
file_would_be_replaced = { $local_path } exists, and would be replaced.
file_too_large = { $local_path } is larger than the limit of { $most } bytes.
check_file_or_shrink = Check that it is the right file, or make it smaller.
file_would_grow_too_large = Another line would take { $local_path } past the limit of { $most } bytes.
start_a_new_file = Write to a new file, or remove old lines from this one.
file_not_text = { $local_path } is not a text file.
save_as_text = Save it as plain text or CSV, in UTF-8.
path_is_a_url = { $typed } is a URL, not a path on this machine.
give_a_local_path = Give the path of a file or folder here; download a file first. A club on another machine is opened in a browser.

## Lines of input

input_line = Line { $number }
input_not_text = The input is UTF-16 with no byte order mark, or is not text.
send_as_utf8 = Send it as UTF-8.
input_line_too_long = It is longer than { $most } bytes.
check_the_input = Check that this is the right input.
