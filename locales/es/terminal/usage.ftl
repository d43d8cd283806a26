command_is_missing = Falta un comando.
add_help = Añade --help para ver cómo se usa el comando.
give_one_or_more = escribe un número entero, de 1 en adelante
options_everywhere = Opciones de todos los comandos
examples_heading = Ejemplo:
similar_names_exist = { $count ->
        [one] { $kind ->
            [SuggestedSubcommand] hay un comando parecido: { $names }
            [SuggestedArg] hay un argumento parecido: { $names }
           *[SuggestedValue] hay un valor parecido: { $names }
        }
       *[other] { $kind ->
            [SuggestedSubcommand] hay comandos parecidos: { $names }
            [SuggestedArg] hay argumentos parecidos: { $names }
           *[SuggestedValue] hay valores parecidos: { $names }
        }
    }
help_usage_heading = Uso:
help_commands_heading = Comandos
help_arguments_heading = Argumentos
help_options_heading = Opciones
help_of_help = Muestra la ayuda
help_of_version = Muestra la versión
help_of_a_command = Muestra la ayuda de un comando
help_default = {"["}por defecto: { $value }]
help_possible_values = {"["}valores posibles: { $values }]
usage_no_such_command = El comando { $typed } no existe.
usage_unexpected = Este comando no admite { $typed }.
usage_missing = Falta indicar: { $arguments }.
usage_repeated = { $argument } solo se puede indicar una vez.
usage_conflict = { $argument } no se puede usar con { $others }.
usage_needs_a_value = Falta el valor de { $argument }.
usage_bad_value = { $typed } no vale para { $argument }.
usage_needs_a_number = Indica un número entero, dentro de los límites.
usage_unreadable = No se puede leer el comando.
