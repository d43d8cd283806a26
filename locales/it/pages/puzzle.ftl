tiles_label = Tessere
moves_label = Mosse
score_label = Punti
reshuffle_in_label = Rimescola tra
spoken_gap = Vuoto, riga { $row }, colonna { $column }
spoken_tile = { $in_place ->
        [true] Tessera { $tile }, riga { $row }, colonna { $column }, al suo posto
       *[false] Tessera { $tile }, riga { $row }, colonna { $column }
    }
puzzle_pitch = Rimetti in ordine 24 tessere.
puzzle_rule_aim = Metti in ordine le tessere, riga per riga, con il vuoto in fondo. Tocca una tessera accanto al vuoto, o usa le frecce.
puzzle_rule_score = Ogni mossa costa 1 punto. Ogni riga sistemata, dall'alto in basso, dà da 1.000 a 3.000 punti.
puzzle_rule_reshuffle = Ogni 80 mosse paghi 350 punti, e le righe non a posto si rimescolano. Alla mossa 800 perdi.
puzzle_rule_new_game = Con «Nuova partita» abbandoni questa, con i punti che hai.
result_in_points_and_moves = { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } in { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
tiles_help = 25 numeri, riga per riga, con 0 per il vuoto.
how_to_slide = Tocca una tessera accanto al vuoto.
spoken_slide = Tessera { $tile }
puzzle_went_on_elsewhere = Questo puzzle è andato avanti altrove: eccolo com'è adesso.
mute_label = Muto
moves_left_label = Mosse rimaste
