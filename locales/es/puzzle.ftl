puzzle_rules =
    Ordena las piezas, con el hueco al final. Cada jugada cuesta 1 punto.
    Cada fila da de 1000 a 3000 puntos, si las ordenas de arriba abajo.
    Cada 80 jugadas pagas 350 y se mezclan las filas sin ordenar.
    En la jugada 800, pierdes.
puzzle_ask_tiles = Tus propias piezas, fila por fila y con 0 para el hueco (práctica)

puzzle_way = { $way ->
       *[Up] hacia arriba
        [Down] hacia abajo
        [Left] a la izquierda
        [Right] a la derecha
    }
tile_slides = La pieza { $tile } se mueve { puzzle_way }.
puzzle_row_sorted = Fila { $row } ordenada: +{ $prize }.
puzzle_reshuffled = Se mezclan las filas sin ordenar: -{ $cost }.
puzzle_won = El tablero está ordenado.
puzzle_lost = Esa fue la última de las { $most } jugadas.
puzzle_advice = Mueve la pieza { $tile } { puzzle_way }. Desde aquí, el programa lo resuelve en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
puzzle_already_solved = El tablero ya está ordenado.

no_tile_can_slide = Ninguna pieza se puede mover { puzzle_way }.
tile_not_beside_gap = La pieza { $tile } no está junto al hueco.
legal_slide = { $typed } (pieza { $tile })
play_a_legal_slide = Juega { $choices }.
not_a_puzzle_move = { $typed } no es una jugada.
how_to_write_a_slide = Escribe up (arriba), down (abajo), left (izquierda), right (derecha) o el número de una pieza, del 1 al 24.

how_to_write_tiles = Escribe una vez cada número del 1 al 24, fila por fila, con 0 para el hueco.
not_a_tile = { $typed } no es una pieza.
tiles_repeated_and_lacking = El tablero repite { $repeated }, y no tiene { $lacking }.
wrong_number_of_tiles = El tablero tiene { $found ->
        [one] { $found } número
       *[other] { $found } números
    }, y necesita { $wanted }.
tiles_cannot_be_solved = Estas piezas no tienen solución: hay un número impar de parejas desordenadas, y ninguna jugada lo vuelve par.
swap_two_tiles = Intercambia dos piezas cualesquiera, sin contar el hueco.
tiles_already_in_order = Estas piezas ya están ordenadas.
choose_unsolved_tiles = Elige un tablero en el que quede algo por ordenar.
not_a_reshuffle = { $typed } no es una mezcla.
reshuffle_breaks_rules = La mezcla no cumple las reglas.
