tiles_label = Piezas
moves_label = Jugadas
score_label = Puntos
reshuffle_in_label = Se mezcla en
spoken_gap = Hueco, fila { $row }, columna { $column }
spoken_tile = { $in_place ->
        [true] Pieza { $tile }, fila { $row }, columna { $column }, en su lugar
       *[false] Pieza { $tile }, fila { $row }, columna { $column }
    }
puzzle_pitch = Desliza 24 piezas hasta ordenarlas.
puzzle_rule_aim = Ordena las piezas, fila por fila, con el hueco al final. Toca una pieza junto al hueco, o usa las flechas del teclado.
puzzle_rule_score = Cada jugada cuesta 1 punto. Cada fila da de 1000 a 3000 puntos, si las ordenas de arriba abajo.
puzzle_rule_reshuffle = Cada 80 jugadas pagas 350 puntos y se mezclan las filas sin ordenar. En la jugada 800, pierdes.
puzzle_rule_new_game = Con «Otra partida» abandonas la que estás jugando, con los puntos que lleves.
result_in_points_and_moves = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
tiles_help = 25 números, fila por fila, con 0 para el hueco.
how_to_slide = Toca una pieza junto al hueco, o usa las flechas.
spoken_slide = Pieza { $tile }
puzzle_went_on_elsewhere = Este puzle se siguió jugando en otro sitio. Así está ahora.
mute_label = Silencio
moves_left_label = Te quedan
