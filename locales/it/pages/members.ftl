members_label = Soci
import_label = Importa
settings_label = Impostazioni
log_tab = Registro
fact_removed = non più nel circolo
fact_joined = iscrizione: { $day }
all_members_label = Tutti i soci
club_rank_label = Posizione
record_without_games = Ancora nessuna partita in classifica.
recent_games_label = Ultime partite
give_a_reset_code = Codice per la password
take_admin_rights_away = Togli il ruolo
make_admin_label = Nomina amministratore
remove_from_the_club = Togli dal circolo
admin_label = Amministratore
code_for_member = Un codice per { $name }
ask_to_promote = Vuoi dare a { $name } il ruolo di amministratore?
ask_to_demote = Vuoi togliere a { $name } il ruolo di amministratore?
about_admin_rights = Gli amministratori gestiscono tutte le gite, i soci e le impostazioni.
change_their_rights = Cambia il ruolo
rights_changed = { $admin ->
        [true] Ora { $name } ha il ruolo di amministratore
       *[false] { $name } non ha più il ruolo di amministratore
    }
about_member_removal = I suoi posti nelle prossime gite si liberano, le partite in corso contano come abbandonate e i suoi mezzi passano a un amministratore. Un amministratore potrà riammettere la persona, ma non ridarle queste cose.
removal_resigned_games = { $games ->
        [one] Abbandonata { $games } partita in corso.
       *[other] Abbandonate { $games } partite in corso.
    }
removal_passed_vehicles = Ora { $heir } possiede { $vehicles }.
member_is_removed = { $name } non fa più parte del circolo
no_member_found = Nessuno ha questo nome o ID.
find_a_member = Cerca un socio
no_password_yet = Senza password
removed_members_label = Soci tolti
nobody_was_removed_yet = Non è stato tolto nessuno.
ask_to_replace_the_code = Vuoi sostituire il suo codice?
replace_the_code = Sostituisci il codice

details_label = Dati
details_of = Dati di { $name }
email_label = Email
phone_label = Telefono
born_label = Data di nascita
born_help = Come 23 aprile 1950, o 1950-04-23.
guardians_label = Referenti
guardian_label = Referente
guardian_help = Un nome o un ID. Prenota per questo socio, e riceve i suoi avvisi.
add_a_guardian = Aggiungi referente
who_sees_details = Li vedono il socio, i suoi referenti e gli amministratori. Gli organizzatori di una gita approvata vedono i telefoni dei passeggeri.
edit_details_label = Modifica i dati
details_are_saved = Dati salvati.
download_data_label = { $own ->
        [true] Scarica i miei dati
       *[false] Scarica i suoi dati
    }
made_id_help = Se lo lasci vuoto, viene ricavato dal nome.
add_the_member = Aggiungi il socio
ask_to_add_a_namesake = Vuoi aggiungere un'altra persona con questo nome?
add_all_the_same = Aggiungi lo stesso
member_is_added = Ora { $name } fa parte del circolo, con l'ID { $id }.

restore_to_the_club = Riammetti
member_is_restored = { $name } fa di nuovo parte del circolo
erase_label = Cancella
ask_to_erase = Vuoi cancellare { $name }?
about_erasure = Esce dal circolo, e spariscono il suo ID, il nome, i dati e i nomi dei suoi ospiti. Posti e partite contano ancora, sotto «Former member» (ex socio). Non si può tornare indietro.
erasure_spares_backups = I suoi dati restano nelle copie di sicurezza già fatte.
erase_for_good = Cancella per sempre
member_is_erased = Socio cancellato
ask_to_remove_from_the_club = Vuoi togliere { $name }?
remove_member_label = Togli
all_their_games_label = Tutte le partite
admins_tools_label = Amministrazione
