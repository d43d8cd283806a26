the_database = l'archivio
the_database_at = l'archivio { $local_path }
the_copy_at = il file della copia { $local_path }
path_not_shown = (percorso nascosto)

database_read_only = { CAPITALISED($database) } è in sola lettura.
make_database_writable = Permetti la scrittura sul file, sulla sua cartella e sugli eventuali file -wal e -shm accanto. Non è cambiato nulla.
database_not_opened = Non riesco ad aprire { $database }.
check_database_access = Controlla di poter leggere il file e scrivere nella sua cartella, e che sul disco ci sia spazio.
database_disk_full = Non riesco a scrivere { $database }, perché il disco è pieno.
make_room_for_database = Libera spazio sul disco, poi riprova. Non è cambiato nulla.
database_io_failed = Non riesco a leggere o scrivere { $database }: { $cause }.
database_write_failed = Non riesco a leggere o scrivere { $database }: una scrittura sul disco non è riuscita.
database_sync_failed = Non riesco a leggere o scrivere { $database }: il disco non ha confermato una scrittura.
database_no_room_for_index = Non riesco a leggere o scrivere { $database }: sul disco non c'è spazio per il suo file -shm.
check_database_disk = Controlla che il disco funzioni e abbia spazio, poi riprova.
database_refused_change = { CAPITALISED($database) } ha rifiutato una modifica contraria alle sue regole ({ $cause }).
check_after_refusal = Non è cambiato nulla.
    .terminal = Non è cambiato nulla. Esegui `circolo db check`.
database_failed = { CAPITALISED($database) } non ha potuto fare quello che circolo chiedeva ({ $cause }).
check_after_fault = Molto probabilmente è un difetto del programma. Non è cambiato nulla.
    .terminal = Molto probabilmente è un difetto del programma. Non è cambiato nulla, ma per sicurezza esegui `circolo db check`.
database_still_locked = { CAPITALISED($database) } è ancora bloccato da un altro programma dopo { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }.
wait_for_other_program = Aspetta che quel programma finisca, o chiudilo, poi riprova. Non è cambiato nulla.

database_damaged = { CAPITALISED($database) } è danneggiato: { $damage }.
damage_missing_record = manca un dato a cui un altro rimanda
damage_game = la partita { $id } non si può ricostruire
damage_tournament = il torneo { $id } non si legge
damage_vehicle_size = un mezzo ha misure o schema impossibili
damage_stops = le fermate di una gita non si leggono
damage_zone_rules = le regole del fuso orario non si leggono
damage_currency = la valuta impostata non esiste
damage_zone_name = il fuso orario impostato non esiste
check_and_restore = Avvisa chi si occupa del server del circolo.
    .terminal = Esegui `circolo db check`, e torna a una copia di sicurezza con `circolo db restore FILE`.
not_a_database = { CAPITALISED($database) } è danneggiato, o non è affatto un archivio.
name_another_or_restore = Avvisa chi si occupa del server del circolo.
    .terminal = Indica un altro file con --db, o torna a una copia di sicurezza con `circolo db restore FILE`.

database_path_unusable = Non riesco a usare { $local_path } come archivio
database_not_made = Non riesco a creare l'archivio { $local_path }
database_not_a_file = { $local_path } non è un file, quindi non può essere l'archivio del circolo.
give_a_database_file = Indica il percorso di un file, per esempio club.db.
no_club_in_file = In { $local_path } non c'è nessun circolo.
check_path_or_sign_up = Controlla il percorso.
    .terminal = Controlla il percorso. Un nuovo circolo si crea con `circolo signup`.

database_newer = { CAPITALISED($database) } ha il formato { $format }, di una versione più recente di circolo; questa arriva al formato { $newest }.
upgrade_circolo = Aggiorna circolo. Il file non è stato toccato.
database_foreign = { CAPITALISED($database) } è di un altro programma, non di circolo.
name_another_database = Avvisa chi si occupa del server del circolo. Il file non è stato toccato.
    .terminal = Indica un altro file con --db o CIRCOLO_DB. Questo non è stato toccato.
database_older = { CAPITALISED($database) } ha il vecchio formato { $format }.
use_database_to_upgrade = Al primo uso normale viene copiato per sicurezza e aggiornato.
    .terminal = Un comando qualsiasi, come `circolo leaderboard`, ne fa una copia di sicurezza e lo aggiorna.
database_changed_format = { CAPITALISED($database) } è passato dal formato { $before } al formato { $format } mentre era aperto, quindi non accetta modifiche.
restart_newest_circolo = Chi se ne occupa deve riavviare circolo, nella versione più recente. Non è cambiato nulla.
upgrade_loses_references = { CAPITALISED($database) } non si può aggiornare: alcuni dati perderebbero quelli a cui rimandano.
go_back_and_report = Non è cambiato nulla. Torna alla versione di circolo che avevi, e segnala questo difetto.

database_lost = { $loss ->
       *[Database] { CAPITALISED($database) } è stato eliminato, spostato o sostituito mentre era aperto, quindi non accetta modifiche.
        [Contents] { CAPITALISED($database) } è stato sovrascritto mentre era aperto, quindi non accetta modifiche.
        [Log] { CAPITALISED($database) } ha perso il suo file -wal mentre era aperto, quindi non accetta modifiche.
        [LogIndex] { CAPITALISED($database) } ha perso il suo file -shm mentre era aperto, quindi non accetta modifiche.
    }
database_rescued = Tutto quello che conteneva è salvato lì accanto, in { $name }.
database_not_rescued = Quello che conteneva non è stato salvato: { $problem }
database_beyond_rescue = Quello che conteneva non è stato salvato: le sue pagine non ci sono più.
tell_of_lost_database = Avvisa chi si occupa del circolo.
    .terminal = Avvisa chi si occupa del circolo: deve fermare il programma, eseguire `circolo db check` e, se serve, `circolo db restore FILE`.

database_held_open = { CAPITALISED($database) } è danneggiato o è stato sovrascritto, e un altro programma lo tiene ancora aperto.
stop_others_and_restore = Ferma il server e ogni altro programma che usa l'archivio, poi ripeti il ripristino. Non è cambiato nulla.
database_not_kept_aside = Non riesco a mettere da parte l'archivio attuale come { $local_path }
