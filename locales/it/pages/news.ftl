about_notices = Se qualcun altro prenota, sposta o disdice il tuo posto, o fa un annuncio, lo leggi qui.
unread_label = Da leggere
unread_count = , { $count } da leggere
more_unread = { $count ->
        [one] un altro
       *[other] altri { $count }
    }
open_notice_label = Apri
urgent_label = Posto perso
dismiss_all_label = Segna tutti come letti

news_label = Novità
announcements_label = Annunci
announcement_label = Annuncio
announce_label = Annuncia
tell_the_club = Avvisa il circolo
tell_the_passengers = Avvisa i passeggeri
announce_the_trip = Avvisa il circolo, ora e quando aprono le prenotazioni
who_gets_an_announcement = { $of_trip ->
        [true] Chi ha un posto o è in lista d'attesa riceve
       *[false] Ogni socio riceve
    } { $mail ->
        [true] un avviso, e anche un'email se non ha scelto diversamente.
       *[false] un avviso.
    } L'annuncio non si può ritirare.
announcement_is_made = { $repeated ->
        [true] Hai detto la stessa cosa poco fa, quindi non parte un altro avviso.
       *[false] Annuncio pubblicato.
    }
nothing_is_announced = Non ci sono annunci.
open_its_trip = Apri la gita
who_has_heard = Chi l'ha ricevuto
have_read_label = L'hanno letto
some_of_all = { $some } su { $all }
mail_sent_label = Email inviate
mail_waiting_label = Email in attesa
mail_failed_label = Email fallite
not_reached_label = Non raggiunti
who_was_not_reached = A chi non è arrivato
nobody_to_ring = Non resta nessuno da chiamare.
look_again_label = Aggiorna

share_label = Condividi
share_this_trip = Condividi la gita
text_to_share = Per una chat di gruppo
copy_text_label = Copia
copy_outcome = { $copied ->
        [true] Copiato.
       *[false] Il testo è selezionato: copialo da lì.
    }
subscribe_to_my_trips = Collega il mio calendario
about_the_feed = Il tuo calendario mostrerà le gite tue e dei tuoi familiari, e si aggiornerà da solo. Chiunque abbia questo indirizzo può vederle.
feed_address_label = Indirizzo del tuo calendario
open_in_my_calendar = Apri nel calendario
replace_the_address = Sostituisci l'indirizzo
replacing_ends_the_feed = I calendari che usano l'indirizzo di adesso non seguiranno più le tue gite.

mail_label = Posta
every_message_label = Tutti i messaggi
nothing_was_mailed = Non è stato spedito nulla.
retry_mail_label = Riprova ora
test_mail_label = Mandami una prova
messages_are_due = { $count ->
        [one] { $count } messaggio è pronto
       *[other] { $count } messaggi sono pronti
    } a partire.
test_is_in_the_outbox = La prova è nella posta in uscita. Torna a guardare tra un momento.
mail_from_label = Mittente della posta
mail_from_help = Con un indirizzo, la posta si attiva. Chi si occupa del server deve anche indicargli un server di posta.
mail_rate_label = Massimo di messaggi all'ora
which_mail_label = Quale posta
mail_choice_label = { $choice ->
       *[all] Tutta: anche conferme, promemoria e annunci
        [changes] Solo i cambiamenti di posti e gite
        [none] Nessuna
    }
save_the_choice = Salva la scelta
the_choice_is_saved = Scelta salvata.
mail_goes_to_address = La posta arriva all'indirizzo { $address }.
mail_has_no_address = Manca un indirizzo email a cui scrivere.
change_my_address = Cambia indirizzo
address_changes_under_mail = Si cambia nella tua pagina, alla voce «Posta», con la password.
look_in_your_mail = Guarda nella tua posta
address_awaits_its_link = Sta arrivando un link a { $address }. L'indirizzo cambia quando lo apri.
