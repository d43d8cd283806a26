my_record_label = La mia scheda
change_password_label = Cambia password
log_out_label = Esci
notices_label = Avvisi
password_change_logs_out = Tutti gli altri tuoi accessi verranno chiusi.
present_password_label = Password attuale
new_password_label = Nuova password
your_password_is_changed = La tua password è cambiata.
logins_label = I tuoi accessi
logged_in_since = Inizio: { $time }
this_login_label = Questo
end_login_label = Chiudi
end_other_logins_label = Chiudi tutti gli altri
older_logins = { $count ->
        [one] C'è anche un accesso più vecchio.
       *[other] Ci sono anche { $count } accessi più vecchi.
    }
about_strange_logins = Se uno di questi non è tuo, cambia la password.
logged_out_elsewhere = Fatto: lì l'accesso è chiuso.
new_password_help = Almeno 8 caratteri. Vanno bene alcune parole che non c'entrano tra loro.
password_label = Password
login_id_help = Oppure il tuo nome, o un indirizzo email che usi solo tu.
log_in_label = Entra
login_without_admin_note = Il circolo non ha ancora un amministratore. Chi lo organizza comincia dal link mostrato dal server.
login_note = Entra per gite, giochi e classifiche.
login_title = { $club } ti dà il benvenuto
way_for_newcomers = È la prima volta? { $link }
sign_up_label = Iscriviti
way_with_a_code = Hai un codice? { $link }
use_your_code = Usa il codice
signup_name_help = Come comparirà sul tuo posto.
signup_id_help = Ti serve per entrare: lettere, cifre, punti, trattini o trattini bassi.
join_code_help = Te lo dà un amministratore.
setup_zone_help = Quello del luogo da cui partono le gite. È proposto il fuso di questo browser.
signup_title = { $club }: iscriviti
signup_note = Bastano un nome, un ID e una password.
way_for_members = Fai già parte del circolo? { $link }
set_up_your_club = Crea il tuo circolo
setup_note = Questo link vale una volta sola, e fa di te il primo amministratore.
code_label = Codice
set_password_and_log_in = Salva la password ed entra
choose_your_password = Scegli la tua password
your_code_works_once = Il codice vale una volta sola.
way_with_a_password = Hai già una password? { $link }
own_rights_changed = { $admin ->
        [true] Ora hai il ruolo di amministratore.
       *[false] Non hai più il ruolo di amministratore.
    }
logged_in_elsewhere = Ora in questo browser ha fatto l'accesso { $name }, da un'altra scheda.
dismiss_label = Letto
forgot_your_password = Non ricordi la password?
forgot_note = Il circolo può mandarti per email un link per sceglierne una nuova.
address_or_id_label = La tua email o il tuo ID
mail_me_a_link = Mandami il link
link_may_be_on_its_way = Se il circolo ha un indirizzo email per { $id }, il link sta arrivando lì. Vale per un'ora. Se non arriva, guarda nella posta indesiderata, o chiedi un codice a un amministratore.
