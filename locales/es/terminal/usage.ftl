command_is_missing = Falta un comando.
add_help = Añade --help para ver cómo se usa el comando.
give_one_or_more = escribe un número entero, de 1 en adelante
options_everywhere = Opciones de todos los comandos
examples_heading = Ejemplo:
similar_names_exist = { $count ->
        [one] { $kind ->
            [SuggestedSubcommand] hay un subcomando parecido: { $names }
            [SuggestedArg] hay un argumento parecido: { $names }
           *[SuggestedValue] hay un valor parecido: { $names }
        }
       *[other] { $kind ->
            [SuggestedSubcommand] hay subcomandos parecidos: { $names }
            [SuggestedArg] hay argumentos parecidos: { $names }
           *[SuggestedValue] hay valores parecidos: { $names }
        }
    }
