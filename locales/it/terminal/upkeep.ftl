progress_time_left = ancora { $time }
progress_rows_listed = righe: { $count }
progress_rows_written = righe scritte: { $count }

ask_where_to_back_up = File o cartella
backed_up = Copia di sicurezza fatta e controllata: { $file } ({ $size }).
column_problem_area = Dove
column_problem = Problema
club_is_sound = Il circolo è in ordine: file, posti, partite, tornei, classifiche e tabelloni superano il controllo.
database_fails_check = L'archivio { $file } non supera il controllo.
restore_a_backup = Torna a una copia di sicurezza con `circolo db restore FILE`, che mette da parte questo file.
let_the_erasure_finish = Non c'è alcun danno: non ripristinare una copia di sicurezza. Chiudi gli altri programmi che leggono il file, esegui `circolo leaderboard` e ripeti il controllo.
ask_to_restore = La copia { $file } è stata controllata. Vuoi metterla al posto di { $database }?
database_restored = Ripristinato { $database }.
replaced_database_kept = L'archivio di prima è conservato come { $file }.
column_exported_records = Dati
column_exported_rows = Righe
records_exported = Li trovi in { $folder }, ognuno come file .csv e .json.
records_not_written = Non riesco a scrivere i file { $records } in { $folder }
password_set_by_owner = { $name } ha una nuova password, e deve entrare di nuovo.

demo_members = { $members ->
        [one] { $members } socio
       *[other] { $members } soci
    }
demo_bookings = { $bookings ->
        [one] { $bookings } prenotazione
       *[other] { $bookings } prenotazioni
    }
demo_games = { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }
demo_written =
    Ho scritto in { $file } un circolo con { demo_members }, { demo_bookings } e { demo_games }.
    Lo amministra { $id }, e la password di tutti gli adulti è { $password }. Entra con:
      circolo --db { $file } login { $id }
demo_opened =
    Questo è un circolo di prova, con { demo_members }, { demo_bookings } e { demo_games }. Quando chiudi, sparisce.
    Hai fatto l'accesso come { $id }, che lo amministra. La password di tutti i soci è { $password }.
    Prova 3 per i viaggi, r per riprendere una partita, o l per le classifiche.
demo_folder_not_made = Non riesco a creare una cartella temporanea

man_pages_written = Ho scritto le pagine di manuale in { $folder }.
man_pages_not_written = Non riesco a scrivere le pagine di manuale in { $folder }
