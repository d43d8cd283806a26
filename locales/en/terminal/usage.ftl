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
