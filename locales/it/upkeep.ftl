copy_is_the_club = { $local_path } è l'archivio stesso del circolo, o una sua parte.
name_another_copy = Indica un altro file per la copia.
copy_not_a_file = { $local_path } non è un file normale.
name_a_copy = Indica un file per la copia, per esempio copia-circolo.db.
copy_has_side_file = { $local_path } è in uso come archivio, o non è stato chiuso: accanto c'è { $local_side_path }.
name_another_file = Indica un altro file.
old_backup_not_deleted = La copia di sicurezza è fatta, ma non riesco a eliminare la vecchia { $local_path }

restore_from_itself = { $local_path } è l'archivio stesso del circolo.
name_a_backup = Indica una copia di sicurezza.
    .terminal = Indica una copia fatta con `circolo db backup`.
name_a_sound_backup = Indica una copia di sicurezza integra. Non è cambiato nulla.
    .terminal = Indica una copia integra fatta con `circolo db backup`. Non è cambiato nulla.
backup_fails_check = { $local_path } non supera il controllo: { $problem }
check_backup_or_insist = Non è cambiato nulla. Scegli un'altra copia.
    .terminal = Non è cambiato nulla. Guarda tutto quello che non va con `circolo --db { $local_path } db check`, poi scegli un'altra copia o aggiungi --despite-problems.

demo_too_large = La grandezza di un circolo di prova arriva al massimo a { $most }.
choose_a_smaller_demo = Scegline uno più piccolo.
demo_file_exists = { $local_path } esiste già.
name_a_new_demo_file = Indica un file nuovo: il circolo di prova non ne sostituisce mai uno.

progress_upgrading = Aggiornamento del file del circolo: passo { $count } di { $steps }
progress_pages_copied = pagine copiate: { $count }
progress_pages_restored = pagine ripristinate: { $count }
progress_file_checks = migliaia di controlli del file: { $count }
progress_rules_tested = regole verificate: { $count }
progress_games_replayed = partite ricostruite: { $count }
progress_tournaments_checked = tornei controllati: { $count }
progress_games_played = partite giocate: { $count }
