command_is_missing = A command is missing.
add_help = Add --help to see how the command is used.
give_one_or_more = give a whole number, 1 or more
options_everywhere = Options of every command
examples_heading = Example:
