play_ask_game = Gioco
play_choice = { $game ->
        [mastermind] Mente Maestra
        [goose] Oca
        [poker] Poker
        [puzzle] Puzzle
        [tournament] Torneo
       *[other] { CAPITALISED($game) }
    }
play_ask_game_id = ID della partita
play_no_open_game = Non hai partite in corso.
play_start_one = Cominciane una con `circolo play GIOCO`.
menu_no_open_game = Non hai partite in corso. Scegli p per cominciarne una.

play_commands = Puoi anche scrivere hint (aiuto), undo (annulla), resign (abbandona), rules (regole), o q per uscire: la partita resta salvata.
play_game_saved = La partita { $id } è salvata. Continuala con «Riprendi» nel menu, o con `circolo resume { $id }`.
play_again = Vuoi giocare ancora?
play_enter_deals_again = Invio per un'altra mano, q per uscire

keys_ask_resign = Vuoi abbandonare la partita?
keys_ask_resign_and_deal = Vuoi abbandonare la partita e cominciarne un'altra?
keys_move_undone = Mossa annullata.
keys_ask_decline = Vuoi rifiutare questa sfida?

game_counts_void = non vale: { $reason }
game_counts_ranked = in classifica
game_counts_practice = allenamento
game_counts_as_resigned = come abbandono
game_counts_as_resigned_at = come abbandono a { $score }
game_heading = { $title }, partita { $id } ({ $counts })
game_heading_helped = { $title }, partita { $id } (conta come abbandono; il resto è allenamento)
game_heading_helped_at = { $title }, partita { $id } (conta come abbandono a { $score }; poi allenamento)
game_outcome = { $status ->
        [Won] Vittoria
        [Lost] Sconfitta
        [Drawn] Pareggio
       *[Resigned] Abbandono
    } dopo { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
game_final_score = Punteggio: { $score }.
game_no_score = Senza punteggio.
game_moves_unplayed = { $is_over ->
        [true] Mosse non giocate, perché la partita è finita: { $moves }
       *[false] Mosse non giocate, perché la sorte ha cambiato la situazione: { $moves }
    }

games_column_moves = Mosse
games_column_last_played = Ultima volta
games_cell_status = { $status ->
       *[Open] in corso
        [Won] vittoria
        [Lost] sconfitta
        [Drawn] pareggio
        [Resigned] abbandono
    }
games_none = Non ci sono partite del genere.
replay_column_turn = Turno
replay_column_move = Mossa
replay_column_told = Cos'è successo
replay_no_moves = Non è stata fatta nessuna mossa.
