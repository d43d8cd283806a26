goose_start_letter = P
again_doubled_label = Ripeti e raddoppia
goose_legend_back = Indietro di 3
jail_label = Prigione
target_label = Arrivo
spoken_pawn = Giocatore { $player }, { $name }: riga { $row }, colonna { $column }.
spoken_goose_board = Tabellone { $board }, giro { $round }.
pawn_wins = vince
pawn_in_jail = { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    } in prigione
pawn_is_next = deve tirare
goose_pitch = Quattro pedine, una spirale e un po' di fortuna.
goose_rule_turns = Quattro pedine tirano il dado a turno e avanzano sul percorso. Tu sei il giocatore 1, e il banco tira da solo.
goose_rule_between_members = Quattro pedine tirano il dado a turno e avanzano sul percorso. Quelle che non sono di un socio le muove il banco.
goose_rule_numbers = Una casella con un numero dà, o toglie, altrettante migliaia di punti.
goose_rule_special_squares = L'oca ti fa ripetere i passi e raddoppia la casella dove arrivi. La freccia ti manda indietro di 3. In prigione perdi tre turni.
goose_rule_end = La partita finisce quando una pedina si ferma proprio sulla bandiera. Vince chi ha più punti, non chi arriva.
result_without_score = Senza punteggio.
board_label = Tabellone
other_players_label = Altri giocatori
other_players_help = Fino a tre ID di soci o nomi di ospiti, separati da virgole. Per gli altri gioca il banco.
toss_label = Tira
last_turns_label = Gli ultimi turni
roll_the_round = Tutto il giro
to_the_end = Fino in fondo
