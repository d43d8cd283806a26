not_logged_in = Non hai fatto l'accesso.
log_in_or_join = Prima entra con il tuo ID.
    .terminal = Entra con `circolo login ID`, o iscriviti con `circolo signup ID --name NOME`.
login_ended = Non hai fatto l'accesso, o l'accesso è scaduto.
log_in_again = Prima entra con il tuo ID.
    .terminal = Entra con `circolo login ID`.

id_taken = L'ID { $id } è già in uso.
choose_another_id = Scegline un altro. Se è il tuo, usalo per entrare.
no_admin_yet = Il circolo non ha ancora un amministratore, quindi non ci si può iscrivere.
organiser_signs_up_first = Chi lo organizza deve aprire il link che il server ha mostrato all'avvio.
    .terminal = Chi lo organizza deve aprire il link mostrato da `circolo serve`, o usare `circolo signup` sul file del circolo.
wrong_join_code = Per iscriverti serve il codice d'iscrizione del circolo, e non è questo.
ask_for_the_join_code = Chiedi il codice d'iscrizione a un amministratore.
    .terminal = Chiedi il codice d'iscrizione a un amministratore, e dallo a `circolo signup` con --join-code.
signing_up_closed = Le iscrizioni sono chiuse, perché il circolo non ha un codice d'iscrizione.
admin_sets_join_code = Chiedi a un amministratore di sceglierne uno.
    .terminal = Lo sceglie un amministratore con `circolo settings join-code CODICE`.
setup_link_spent = Questo link di avvio è sbagliato o già usato, oppure il circolo ha già un amministratore.
log_in_or_restart = Entra con il tuo ID. Finché manca un amministratore, il server mostra un nuovo link a ogni avvio.

wrong_password = La password non è quella di questo ID.
check_id_and_password = Controlla ID e password e riprova, o chiedi a un amministratore un codice per la password.
shared_address_needs_id = Controlla indirizzo e password. Se anche altri soci con una password usano questo indirizzo, entra con il tuo ID.
wrong_code = Il codice è sbagliato, già usato o scaduto.
check_id_and_code = Controlla l'ID e il codice, o chiedi un nuovo codice a un amministratore.
next_try_must_wait = Prima di riprovare aspetta { $pause }.
member_has_no_password = { $id } non ha ancora una password.
set_password_with_code = Scegline una con il codice che ti dà un amministratore.
    .terminal = Scegline una con il codice che ti dà un amministratore: `circolo login { $id } --code`.

no_such_login = Tra i tuoi accessi non c'è il numero { $id }. Forse è già chiuso.
look_at_your_logins = Guarda di nuovo i tuoi accessi.
    .terminal = Li trovi con `circolo logins`.
login_is_this_one = È l'accesso che stai usando adesso.
log_out_instead = Per chiuderlo, scegli Esci.
    .terminal = Chiudilo con `circolo logout`.
device_unknown = Dispositivo sconosciuto
device_program = { $program ->
        [Terminal] Terminale
        [Firefox] Firefox
        [Edge] Edge
        [Opera] Opera
        [Samsung] Samsung Internet
        [Chrome] Chrome
        [Safari] Safari
        [Browser] Un browser
       *[Script] Un programma
    }
device_on_system = { $program } su { $system ->
        [Android] Android
        [Iphone] iPhone
        [Ipad] iPad
        [Chromebook] Chromebook
        [Windows] Windows
        [Mac] Mac
       *[Linux] Linux
    }

no_such_member = Nessun socio ha come ID o nome { $id }.
check_the_member = Controlla come l'hai scritto. Chi è nuovo deve prima iscriversi.
member_was_removed = { $id } non fa più parte del circolo.
admin_can_restore = Un amministratore può riammettere questa persona dalla sua pagina.
    .terminal = Un amministratore può riammettere questa persona con `circolo member restore { $id }`.
name_is_shared = { $count } soci si chiamano { $name }.
give_one_of_their_ids = Scrivi l'ID della persona che intendi: { $ids }.
last_admin_stays = Non si può togliere { $id }: non ci sono altri amministratori.
last_admin_keeps_role = { $id } non può perdere il ruolo: non ci sono altri amministratori.
promote_another = Prima nomina un altro amministratore.

key_reused = Questa Idempotency-Key è già servita per un'altra richiesta.
use_a_new_key = Dai a ogni richiesta una chiave nuova e casuale. Non è cambiato nulla.
carried_out_before = Questa richiesta è già stata eseguita.
look_at_its_result = Guarda il risultato.
