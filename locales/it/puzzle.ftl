puzzle_rules =
    Metti in ordine le tessere, con il vuoto in fondo. Ogni mossa costa 1 punto.
    Ogni riga sistemata, dall'alto in basso, dà da 1.000 a 3.000 punti.
    Ogni 80 mosse paghi 350 e le altre righe si rimescolano. Alla mossa 800 perdi.
puzzle_ask_tiles = Le tue tessere, riga per riga, con 0 per il vuoto (allenamento)

puzzle_way = { $way ->
       *[Up] in su
        [Down] in giù
        [Left] a sinistra
        [Right] a destra
    }
tile_slides = La tessera { $tile } va { puzzle_way }.
puzzle_row_sorted = La riga { $row } è a posto: +{ $prize }.
puzzle_reshuffled = Le righe non a posto si rimescolano: -{ $cost }.
puzzle_won = Il quadro è in ordine.
puzzle_lost = Era l'ultima delle { $most } mosse.
puzzle_advice = Sposta la tessera { $tile } { puzzle_way }. Da qui il programma finisce in { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
puzzle_already_solved = Il quadro è già in ordine.

no_tile_can_slide = Nessuna tessera può andare { puzzle_way }.
tile_not_beside_gap = La tessera { $tile } non è accanto al vuoto.
legal_slide = { $typed } (tessera { $tile })
play_a_legal_slide = Gioca { $choices }.
not_a_puzzle_move = { $typed } non è una mossa.
how_to_write_a_slide = Scrivi up (su), down (giù), left (sinistra), right (destra) o il numero di una tessera, da 1 a 24.

how_to_write_tiles = Scrivi i numeri da 1 a 24, una volta ciascuno, riga per riga, con 0 per il vuoto.
not_a_tile = { $typed } non è una tessera.
tiles_repeated_and_lacking = Il quadro ripete { $repeated }, e non ha { $lacking }.
wrong_number_of_tiles = Il quadro ha { $found ->
        [one] { $found } numero
       *[other] { $found } numeri
    }, e ne servono { $wanted }.
tiles_cannot_be_solved = Queste tessere non si possono riordinare: le coppie invertite sono in numero dispari, e nessuna mossa lo rende pari.
swap_two_tiles = Scambia due tessere qualsiasi, senza toccare il vuoto.
tiles_already_in_order = Queste tessere sono già in ordine.
choose_unsolved_tiles = Scegli un quadro con qualcosa da sistemare.
not_a_reshuffle = { $typed } non è un rimescolamento.
reshuffle_breaks_rules = Il rimescolamento non rispetta le regole.
