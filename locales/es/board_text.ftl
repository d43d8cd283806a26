board_place = fila { $row }, columna { $column }
board_square_described = { $square ->
        [Empty] una casilla vacía
        [Start] la salida
        [Target] la meta
        [Goose] una oca
        [Jail] una cárcel
       *[Back] una casilla de retroceso
    }
board_square_worth = una casilla que vale { $points }
board_not_a_kind = { $typed } no es un tipo de casilla.
board_kinds = Usa S (salida), T (meta), G (oca), J (cárcel), B (retroceso), E (vacía) o un número entero.
board_value_too_large = El valor { $typed } pasa del límite de ±{ $most }.
board_values_are_thousands = Los valores van en miles: 5 son 5000 puntos.
board_not_a_position = { $typed } no es una posición de un tablero.
board_position_rule = Indica la fila, contando desde abajo, y luego la columna, como en 2,5.
board_has_no_square = El tablero no tiene casilla en la { $place }: tiene { board_rows } y { board_columns }.
board_counts_from_one = Las filas y las columnas se cuentan desde 1, y la fila 1 es la de abajo.

board_rows = { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }
board_columns = { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }
board_example = Un tablero se escribe así: 2 3|1 S.1 G.1 5$2 E.1 T$.
board_lacks_size = { $typed } no empieza por FILAS COLUMNAS|.
board_bad_size = El tamaño { $typed } no es FILAS COLUMNAS, dos números enteros de 1 en adelante.
board_too_tall = El tamaño { $typed } pasa del límite de { board_rows }.
board_too_wide = El tamaño { $typed } pasa del límite de { board_columns }.
board_make_smaller = Haz el tablero más pequeño.
board_text_after_end = El tablero dice tener { board_rows }, pero tras la fila { $row } viene { $typed }.
board_remove_the_rest = Quita lo que sigue a la última fila, o indica más filas.
board_run_place = Fila { $row }, tramo { $run } (columna { $column })
board_row_too_wide = Con { $typed }, la fila pasa del ancho indicado, { board_columns }.
board_row_too_narrow = La fila { $row } tiene { board_columns }, pero el tablero dice tener { $stated }.
board_row_adds_up = Las cantidades de una fila deben sumar { $total }. Usa E para las casillas vacías.
board_bad_run = { $typed } no es CANTIDAD TIPO, con una cantidad de 1 en adelante.
board_run_rule = Escribe cada tramo como 3 G o 1 -2, y une con puntos los tramos de una fila.
board_row_missing = Falta la fila { $row }: el tablero dice tener { board_rows }.
board_row_not_ended = La fila { $row } no termina en $.
board_end_rows = Termina cada fila con $.
    .terminal = Termina cada fila con $. En la línea de comandos, pon el tablero entre comillas simples para no perder los signos $.

board_lacks_end = { $square ->
        [Start] El tablero no tiene salida (S).
       *[Target] El tablero no tiene meta (T).
    }
board_second_end = { $square ->
        [Start] Hay una segunda salida (S) en la { $second }; la primera está en la { $first }.
       *[Target] Hay una segunda meta (T) en la { $second }; la primera está en la { $first }.
    }
board_exactly_one = Un tablero tiene una { $letter }, y solo una.
board_ring = El camino es un círculo que pasa por la { $place }: no tiene extremos.
board_open_the_ring = Vacía una casilla del círculo para abrirlo.
board_gap = El camino está cortado: termina en la { $end }, y la casilla de la { $stray } queda suelta.
board_close_the_gap = Une las casillas marcadas lado con lado, o vacía el trozo que sobra.
board_fork = El camino se divide en la { $place }: esa casilla toca a más de dos.
board_mend_the_fork = Vacía una casilla junto a la marcada.

board_rows_shown = las filas { $bottom } a { $top } de { $height }
board_columns_shown = las columnas { $left } a { $right } de { $width }
board_showing_rows = Se ven { board_rows_shown }.
board_showing_columns = Se ven { board_columns_shown }.
board_showing_both = Se ven { board_rows_shown } y { board_columns_shown }.

board_file_empty = { $file } no contiene ningún tablero.
board_file_rule = Un archivo de tableros lleva uno por línea, como 1 3|1 S.1 5.1 T$.
board_file_line = { $file }, línea { $line }
board_line_skipped = Se omitió esa línea.
board_more_lines_skipped = { $file } tiene más líneas con errores, que también se omitieron.
dice_rule = Un archivo de dados es una sola línea, CANTIDAD CIFRAS, como 5 31642.
dice_empty = Está vacío.
dice_bad_count = { $typed } no es una cantidad de tiradas.
dice_bad_digit = { $typed } no es una cifra del 1 al 6.
dice_toss_place = Tirada { $number }
dice_miscounted = { $stated ->
        [one] Dice tener { $stated } tirada, pero tiene { $found }.
       *[other] Dice tener { $stated } tiradas, pero tiene { $found }.
    }
dice_missing = { $count ->
        [one] Falta el archivo de dados { $files }.
       *[other] Faltan los archivos de dados { $files }.
    }
dice_all_or_none = Pon los cuatro archivos de dados junto al tablero, o ninguno para tirar al azar.

board_too_long_to_analyse = El camino tiene { $squares } casillas, y solo se pueden analizar hasta { $most }.
board_analyse_shorter = Analiza un camino más corto. En este se puede jugar igual.
board_target_unreachable = No se puede llegar a la meta: ninguna tirada deja una ficha en ella.
board_target_elusive = Puede que las fichas no lleguen nunca a la meta, o que tarden demasiado.
board_runs_out_of_dice = Una partida así se queda sin tiradas tras { $rounds } rondas.
