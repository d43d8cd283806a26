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
