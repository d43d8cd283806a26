no_home_folder = Non trovo la tua cartella personale.
set_the_places = Imposta CIRCOLO_DB e CIRCOLO_TOKEN_FILE.
cannot_use_as_database = Non riesco a usare { $path } come archivio
cannot_read_login = Non riesco a leggere il file dell'accesso { $file }
cannot_delete_login = Non riesco a eliminare il file dell'accesso { $file }
login_not_saved = L'iscrizione è salvata, ma questo accesso no. Risolvi il problema, o imposta CIRCOLO_TOKEN_FILE, poi entra.

ask_id = ID
ask_name = Nome
ask_code = Codice
ask_code_from_admin = Codice avuto da un amministratore
ask_join_code = Codice d'iscrizione
ask_time_zone = Fuso orario
time_zone_matters = Gli orari delle gite si scrivono e si leggono nel fuso orario del circolo.
try_again_or_code = Riprova, o scrivi qui il codice per la password avuto da un amministratore.
no_password_given = Non hai scritto la password, quindi non è cambiato nulla.
member_title = { $admin ->
        [true] { $name } ({ $id }, ammin.)
       *[false] { $name } ({ $id })
    }
signed_up = Ti diamo il benvenuto, { $name }. L'iscrizione è fatta, e hai fatto l'accesso come { $id }.
signed_up_as_admin = { signed_up } Sei la prima persona iscritta, quindi amministri tu il circolo.
logged_in = Accesso fatto come { member_title }.
logged_out = Accesso chiuso.
nobody_logged_in = Nessuno aveva fatto l'accesso.
password_changed = La tua password è cambiata, e gli altri tuoi accessi sono chiusi.

logins_device = Dispositivo
logins_started = Inizio
logins_current = Questo
logins_ended = { $count ->
        [0] Non hai altri accessi.
        [one] Chiuso un accesso.
       *[other] Chiusi { $count } accessi.
    }
logins_all_others = altri
logins_all_but_this = Tutti tranne questo
ask_login_to_end = ID dell'accesso da chiudere, o "{ logins_all_others }" per tutti tranne questo

now_an_admin = Ora { $name } ha il ruolo di amministratore.
now_ordinary = { $name } non ha più il ruolo di amministratore.
issued_code =
    Il codice per { $name } è { $code }.
    Vale una volta sola, fino a { $until }: circolo login { $id } --code
setting_is_now = L'impostazione { $name } ora è { $value }.
setting_is_unset = L'impostazione { $name } è vuota.

added_member = Ora { $name } fa parte del circolo, con l'ID { $id }.
give_them_a_code =
    { $is_full_screen ->
        [true] Perché possa entrare, scegli «Dai un codice».
       *[false] Perché possa entrare serve un codice: circolo member reset { $id }
    }
edited_member = { $count ->
        [0] Nei dati di { $name } ({ $id }) non è cambiato nulla.
       *[other] Cambiati i dati di { $name } ({ $id }): { $changed }.
    }
member_detail = { $detail }: { $value }
namesake = { $name } ({ $id })
ask_member = Socio
ask_new_id = ID (con Invio è ricavato dal nome)
ask_email = Email
ask_phone = Telefono
ask_born = Data di nascita
ask_guardians = Referenti, separati da virgole
how_to_edit = Invio lascia il dato com'è, e - lo toglie.
ask_which_member = Quale
no_member_was_chosen = Non hai scelto nessuno, quindi non è cambiato nulla.
type_a_listed_number = Scrivi uno dei numeri.
member_born_on = nascita: { $date }
member_joined_on = iscrizione: { $date }
member_has_left = non più nel circolo

members_id = ID
members_name = Nome
members_admin = Ammin.
members_joined = Iscrizione
members_email = Email
members_phone = Telefono
members_born = Nascita
members_guardians = Referenti
members_code = Codice
members_note = Nota
members_no_password = senza password
members_none_found = Nessuno ha questo nome o ID.
settings_name = Impostazione
settings_value = Valore
members_language = Lingua
ask_language_code = Lingua ({ $codes }; - per automatica)
