boards_column_name = Nome
boards_column_revision = Versione
boards_column_squares = Caselle
boards_column_importer = Importato da
boards_column_who = Chi
boards_column_change = Modifica
boards_none = Non ci sono tabelloni.
boards_no_revisions = Non ci sono versioni.

board_title = { $name }, versione { $revision }
board_size = { $rows ->
        [one] { $rows } riga
       *[other] { $rows } righe
    }, { $columns ->
        [one] { $columns } colonna
       *[other] { $columns } colonne
    }, un percorso di { $squares } caselle
board_heading = { $title }: { board_size }
board_key = S partenza   T arrivo   G oca   B indietro   J prigione   +3 vale 3000
board_its_file = File: { $file }
board_saved = Salvato il tabellone { $title }: { board_size }.
board_unchanged = Non è cambiato nulla: è ancora { $title }.
board_square_is = { $position } è { $kind }, { $described }.

board_added_to = Aggiunto a { $file } il tabellone { $title }.
board_backed_up_to = Copia di sicurezza fatta in { $file }: { $title }.
board_is_valid = Il tabellone è valido.
board_dice_give = I file dei dadi danno { $tosses ->
        [one] { $tosses } tiro
       *[other] { $tosses } tiri
    }.
board_dice_need_mending = Da questo file non si può giocare finché non sistemi i dadi.
board_backup_replaces = { $file } esiste già, e la copia lo sostituisce per intero.
board_has_no_file = Il tabellone { $name } non ha ancora un file.
board_give_it_a_file = Dagliene uno con `circolo board write NOME FILE`.
board_cannot_find_file = Non trovo { $file }
board_path_not_plain = Il percorso di { $file } non è testo semplice.
board_rename_the_file = Cambia nome al file o alla sua cartella.
board_file_is_database = { $file } è l'archivio del circolo.
board_choose_another_file = Scegli un altro file per il tabellone.
board_cannot_read_list = Non riesco a leggere { $file }, che elenca i file dei tabelloni
board_file_not_remembered = Non ho potuto annotare qual è il file del tabellone. { $problem }

analysis_heading = { $title }, con quattro giocatori e dadi tirati a caso
analysis_mean = Una partita dura in media { $mean } giri, con una deviazione standard di { $deviation }.
analysis_spread = La più breve dura { $fewest ->
        [one] { $fewest } giro
       *[other] { $fewest } giri
    }; metà finiscono entro il giro { $median }, nove su dieci entro il giro { $ninetieth }.
analysis_never_finishes = Probabilità che non finisca mai (nessuna pedina su T in { $rounds } giri): { $percent }%.
analysis_map = Soste in 100 partite, da poche { $shades } a molte
analysis_busiest = Dove ci si ferma di più:
analysis_busy_square = { $stops } volte a partita: { $position }, { $described }
analysis_never_stopped_on = Non ci si ferma mai su { $count ->
        [one] { $count } casella
       *[other] { $count } caselle
    }.
