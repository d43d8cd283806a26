command_is_missing = Manca il comando.
add_help = Aggiungi --help per vedere come si usa il comando.
give_one_or_more = scrivi un numero intero, da 1 in su
options_everywhere = Opzioni di tutti i comandi
examples_heading = Esempio:
similar_names_exist = { $count ->
        [one] { $kind ->
            [SuggestedSubcommand] c'è un comando simile: { $names }
            [SuggestedArg] c'è un argomento simile: { $names }
           *[SuggestedValue] c'è un valore simile: { $names }
        }
       *[other] { $kind ->
            [SuggestedSubcommand] ci sono dei comandi simili: { $names }
            [SuggestedArg] ci sono degli argomenti simili: { $names }
           *[SuggestedValue] ci sono dei valori simili: { $names }
        }
    }
help_usage_heading = Uso:
help_commands_heading = Comandi
help_arguments_heading = Argomenti
help_options_heading = Opzioni
help_of_help = Mostra l'aiuto
help_of_version = Mostra la versione
help_of_a_command = Mostra l'aiuto di un comando
help_default = {"["}se manca: { $value }]
help_possible_values = {"["}valori possibili: { $values }]
usage_no_such_command = Il comando { $typed } non esiste.
usage_unexpected = Questo comando non accetta { $typed }.
usage_missing = Va indicato anche: { $arguments }.
usage_repeated = { $argument } si può indicare una volta sola.
usage_conflict = { $argument } non si può usare con { $others }.
usage_needs_a_value = Manca il valore di { $argument }.
usage_bad_value = { $typed } non va bene per { $argument }.
usage_needs_a_number = Indica un numero intero, entro i limiti previsti.
usage_unreadable = Il comando non si riesce a leggere.
