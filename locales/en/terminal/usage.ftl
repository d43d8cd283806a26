command_is_missing = A command is missing.
add_help = Add --help to see how the command is used.
give_one_or_more = give a whole number, 1 or more
options_everywhere = Options of every command
examples_heading = Example:
similar_names_exist = { $count ->
        [one] { $kind ->
            [SuggestedSubcommand] a similar subcommand exists: { $names }
            [SuggestedArg] a similar argument exists: { $names }
           *[SuggestedValue] a similar value exists: { $names }
        }
       *[other] { $kind ->
            [SuggestedSubcommand] some similar subcommands exist: { $names }
            [SuggestedArg] some similar arguments exist: { $names }
           *[SuggestedValue] some similar values exist: { $names }
        }
    }

## In English, clap says these in its own words.

help_usage_heading = Usage:
help_commands_heading = Commands
help_arguments_heading = Arguments
help_options_heading = Options
help_of_help = Print help
help_of_version = Print version
help_of_a_command = Print the help of a command
help_default = {"["}default: { $value }]
help_possible_values = {"["}possible values: { $values }]
usage_no_such_command = There is no command { $typed }.
usage_unexpected = This command does not take { $typed }.
usage_missing = Missing: { $arguments }.
usage_repeated = { $argument } may be given only once.
usage_conflict = { $argument } does not go with { $others }.
usage_needs_a_value = { $argument } needs a value.
usage_bad_value = { $typed } will not do for { $argument }.
usage_needs_a_number = Give a whole number within its limits.
usage_unreadable = The command cannot be read.
