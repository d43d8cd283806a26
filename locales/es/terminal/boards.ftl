boards_column_name = Nombre
boards_column_revision = Versión
boards_column_squares = Casillas
boards_column_importer = Lo importó
boards_column_who = Quién
boards_column_change = Cambio
boards_none = No hay tableros.
boards_no_revisions = No hay versiones.

board_title = { $name }, versión { $revision }
board_size = { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }, { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }, un camino de { $squares } casillas
board_heading = { $title }: { board_size }
board_key = S salida   T meta   G oca   B retroceso   J cárcel   +3 vale 3000
board_its_file = Archivo: { $file }
board_saved = Se guardó { $title }: { board_size }.
board_unchanged = No cambió nada: sigue siendo { $title }.
board_square_is = { $position } es { $kind }, { $described }.

board_added_to = Se añadió { $title }, a { $file }.
board_backed_up_to = Se guardó una copia de { $title }, en { $file }.
board_is_valid = El tablero es válido.
board_dice_give = Sus archivos de dados dan { $tosses } tiradas.
board_dice_need_mending = No se puede jugar con este archivo hasta que se corrijan sus dados.
board_backup_replaces = { $file } ya existe, y la copia lo sustituye entero.
board_has_no_file = El tablero { $name } aún no tiene archivo.
board_give_it_a_file = Dale uno con `circolo board write NAME FILE`.
board_cannot_find_file = No se encuentra { $file }
board_path_not_plain = La ruta de { $file } no es texto normal.
board_rename_the_file = Cambia el nombre del archivo o de su carpeta.
board_file_is_database = { $file } es la base de datos del club.
board_choose_another_file = Elige otro archivo para el tablero.
board_cannot_read_list = No se puede leer { $file }, la lista de los archivos de los tableros
board_file_not_remembered = No quedó anotado cuál es el archivo del tablero. { $problem }

analysis_heading = { $title }, con cuatro jugadores y tiradas al azar
analysis_mean = Una partida dura { $mean } rondas en promedio, con una desviación estándar de { $deviation }.
analysis_spread = La más corta dura { $fewest ->
        [one] { $fewest } ronda
       *[other] { $fewest } rondas
    }; en la ronda { $median } ha terminado la mitad, y en la { $ninetieth }, nueve de cada diez.
analysis_never_finishes = La probabilidad de que no termine (ninguna ficha en T en { $rounds } rondas) es del { $percent }{"\u00A0"}%.
analysis_map = Veces que se cae en 100 partidas, de pocas { $shades } a muchas
analysis_busiest = Donde más se cae:
analysis_busy_square = { $stops } veces por partida: { $position }, { $described }
analysis_never_stopped_on = { $count ->
        [one] Nunca se cae en { $count } casilla.
       *[other] Nunca se cae en { $count } casillas.
    }
