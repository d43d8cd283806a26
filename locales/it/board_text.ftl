board_place = riga { $row }, colonna { $column }
board_square_described = { $square ->
        [Empty] una casella vuota
        [Start] la partenza
        [Target] l'arrivo
        [Goose] un'oca
        [Jail] una prigione
       *[Back] una casella «indietro»
    }
board_square_worth = una casella che vale { $points }
board_not_a_kind = { $typed } non è un tipo di casella.
board_kinds = Usa S (partenza), T (arrivo), G (oca), J (prigione), B (indietro), E (vuota) o un numero intero.
board_value_too_large = Il valore { $typed } supera il limite di ±{ $most }.
board_values_are_thousands = I valori sono in migliaia: 5 vale 5000 punti.
board_not_a_position = { $typed } non è una posizione sul tabellone.
board_position_rule = Scrivi la riga, contando dal basso, e poi la colonna, per esempio 2,5.
board_has_no_square = Il tabellone non ha una casella in { $place }: ha { board_rows } e { board_columns }.
board_counts_from_one = Righe e colonne si contano da 1, e la riga 1 è quella in basso.

board_rows = { $rows ->
        [one] { $rows } riga
       *[other] { $rows } righe
    }
board_columns = { $columns ->
        [one] { $columns } colonna
       *[other] { $columns } colonne
    }
board_example = Un tabellone si scrive così: 2 3|1 S.1 G.1 5$2 E.1 T$.
board_lacks_size = { $typed } non comincia con RIGHE COLONNE|.
board_bad_size = La misura { $typed } non è RIGHE COLONNE, due numeri interi da 1 in su.
board_too_tall = La misura { $typed } supera il limite di { board_rows }.
board_too_wide = La misura { $typed } supera il limite di { board_columns }.
board_make_smaller = Fai un tabellone più piccolo.
board_text_after_end = Il tabellone dichiara { board_rows }, ma dopo la riga { $row } c'è ancora { $typed }.
board_remove_the_rest = Togli quello che segue l'ultima riga, o dichiara più righe.
board_run_place = Riga { $row }, tratto { $run } (colonna { $column })
board_row_too_wide = Con { $typed } la riga supera la larghezza dichiarata di { board_columns }.
board_row_too_narrow = La riga { $row } ha { board_columns }, ma il tabellone ne dichiara { $stated }.
board_row_adds_up = In ogni riga la somma delle quantità deve fare { $total }. Per le caselle vuote usa E.
board_bad_run = { $typed } non è QUANTITÀ TIPO, con una quantità da 1 in su.
board_run_rule = Scrivi un tratto come 3 G o 1 -2, e separa i tratti di una riga con un punto.
board_row_missing = Manca la riga { $row }: il tabellone dichiara { board_rows }.
board_row_not_ended = La riga { $row } non finisce con $.
board_end_rows = Chiudi ogni riga con $.
    .terminal = Chiudi ogni riga con $. Nella shell metti il tabellone tra apici, per non perdere i segni $.

board_lacks_end = { $square ->
        [Start] Al tabellone manca la partenza (S).
       *[Target] Al tabellone manca l'arrivo (T).
    }
board_second_end = { $square ->
        [Start] C'è una seconda partenza (S) in { $second }; la prima è in { $first }.
       *[Target] C'è un secondo arrivo (T) in { $second }; il primo è in { $first }.
    }
board_exactly_one = Un tabellone ha una { $letter }, e una sola.
board_ring = Il percorso è un anello che passa per { $place }: non ha né inizio né fine.
board_open_the_ring = Svuota una casella dell'anello per aprirlo.
board_gap = Il percorso è interrotto: finisce in { $end }, e la casella in { $stray } resta staccata.
board_close_the_gap = Unisci le caselle segnate, lato contro lato, o svuota il pezzo che avanza.
board_fork = Il percorso si divide in { $place }: quella casella ne tocca più di due.
board_mend_the_fork = Svuota una casella accanto a quella segnata.

board_rows_shown = righe da { $bottom } a { $top } su { $height }
board_columns_shown = colonne da { $left } a { $right } su { $width }
board_showing_rows = Qui vedi le { board_rows_shown }.
board_showing_columns = Qui vedi le { board_columns_shown }.
board_showing_both = Qui vedi le { board_rows_shown } e le { board_columns_shown }.

board_file_empty = In { $file } non c'è nessun tabellone.
board_file_rule = Il file ha un tabellone per riga, come 1 3|1 S.1 5.1 T$.
board_file_line = { $file }, riga { $line }
board_line_skipped = Quella riga è stata saltata.
board_more_lines_skipped = { $file } ha altre righe sbagliate, saltate anche quelle.
dice_rule = Il file di un dado ha una sola riga, QUANTITÀ CIFRE, come 5 31642.
dice_empty = È vuoto.
dice_bad_count = { $typed } non è un numero di tiri.
dice_bad_digit = { $typed } non è una cifra da 1 a 6.
dice_toss_place = Tiro { $number }
dice_miscounted = Dichiara { $stated ->
        [one] { $stated } tiro
       *[other] { $stated } tiri
    } ma ne contiene { $found }.
dice_missing = { $count ->
        [one] Manca il file del dado { $files }.
       *[other] Mancano i file dei dadi { $files }.
    }
dice_all_or_none = Metti accanto al tabellone tutti e quattro i file dei dadi, o nessuno per tirare a caso.

board_too_long_to_analyse = Il percorso ha { $squares } caselle, e l'analisi arriva al massimo a { $most }.
board_analyse_shorter = Analizza un percorso più corto. Su questo si può comunque giocare.
board_target_unreachable = L'arrivo non si può raggiungere: nessun tiro ci fa fermare una pedina.
board_target_elusive = Le pedine possono restare lontane dall'arrivo per sempre, o troppo a lungo.
board_runs_out_of_dice = In una partita così i tiri finiscono dopo { $rounds } giri.
