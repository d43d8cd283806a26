mail_is_off = Questo circolo non manda posta.
turn_mail_on = Un amministratore può attivarla nelle impostazioni.
    .terminal = La attiva un amministratore con `circolo settings mail-from INDIRIZZO`.
mail_has_no_links = Finché manca public-url, i messaggi non hanno link: né alla gita, né per una nuova password, né per fermare la posta.
not_a_mail_rate = { $typed } non è un numero di messaggi.
mail_rate_rule = Scrivi un numero intero da 1 a { $most }.
no_such_mail_choice = { $typed } non è una delle scelte per la posta.
only_admin_chooses_for_others = Solo un amministratore può vedere o scegliere quale posta riceve un altro socio.
only_admin_lists_mail = Solo un amministratore può vedere tutta la posta del circolo. Un organizzatore può vedere quella della sua gita.
only_admin_sends_mail = Solo un amministratore può provare la posta o farla rispedire.
you_have_no_address = Il circolo non ha il tuo indirizzo email.
give_your_address = Aggiungilo ai tuoi dati.
    .terminal = Aggiungilo con `circolo member edit --email INDIRIZZO`.
asked_for_too_many = Il circolo manda a un socio al massimo { $most } di questi messaggi in un'ora.
try_in_an_hour = Cerca l'ultimo, anche nella posta indesiderata, o riprova tra un'ora.
ask_an_admin_for_a_code = Chiedi un codice a un amministratore.
address_needs_password = Se il circolo manda posta, per cambiare il tuo indirizzo email servono la password e una conferma dal nuovo indirizzo.
change_address_apart = Cambialo a parte, con la tua password.
address_code_unknown = Questo codice non conferma nessun indirizzo. Forse è scaduto, o ce n'è uno più recente.
ask_for_the_address_again = Chiedi di nuovo il cambio di indirizzo.
unsubscribe_link_unknown = Questo link non funziona più.
choose_mail_under_me = Entra, e scegli quale posta ricevere nella pagina «Io».

mail_status = { $status ->
       *[Waiting] in attesa
        [Sent] inviato
        [Failed] invio fallito
        [NoAddress] non ha un indirizzo email
        [Declined] ha scelto di non riceverlo
        [OverLimit] non inviato: troppi a causa di un solo socio
        [Stale] non inviato: ormai superato
    }
outcome_for_a_guardian = referente: { $outcome }
mail_status_with_error = { $told }: { $error }

mail_greeting = Ciao { $name },
mail_confirmation_text = Ecco la conferma di quello che hai fatto per la { $trip }.
mail_reminder_subject = Promemoria: { $trip }, { $at }
mail_reminder_text = La { $trip } parte { $is_today ->
        [true] oggi
       *[false] domani
    }.
mail_your_places = { $count ->
        [one] Il tuo posto:
       *[other] I tuoi posti:
    }
mail_place = { $passenger }: { $place }, sale { $pick_up }
mail_more_places = { $count ->
        [one] E un altro.
       *[other] E altri { $count }.
    }
mail_owes = { $is_own ->
        [true] In tutto devi { $sum } al circolo.
       *[false] In tutto { $name } deve { $sum } al circolo.
    }
mail_open_the_trip = Apri la gita
mail_open_the_game = Apri la partita
mail_open_it = Apri l'annuncio
mail_password_subject = Scegli una nuova password
mail_password_text = Qualcuno ha chiesto una nuova password per il tuo ID, { $id }. Se non l'hai chiesta tu, non fare nulla: la tua password resta com'è. Il codice qui sotto vale una volta sola, per un'ora.
mail_password_link = Scegli una nuova password
mail_address_subject = Conferma il tuo indirizzo email
mail_address_text = Il socio con l'ID { $id } ha chiesto di ricevere la posta del circolo all'indirizzo { $address }. Se non sei tu, non fare nulla. Il codice qui sotto vale per un giorno.
mail_address_link = Conferma questo indirizzo
mail_link = { $label }: { $url }
mail_code = Il tuo codice: { $code }
mail_test_subject = Una prova dal circolo
mail_test_text = La posta del circolo funziona.
mail_footer = Ricevi questo messaggio perché fai parte del circolo. { $has_pages ->
        [true] Per ricevere solo i cambiamenti, o nulla, entra e vai alla pagina «Io».
       *[false] Per ricevere solo i cambiamenti, o nulla, dillo a un amministratore.
    }
mail_unsubscribe = Ferma tutta la posta del circolo

unsubscribe_question = Vuoi fermare tutta la posta del circolo? Non ti scriveremo più, nemmeno se una tua gita viene annullata.
unsubscribed = Non riceverai più posta dal circolo. Per riaverla, entra e vai alla pagina «Io».
confirm_address_question = Vuoi ricevere la posta del circolo all'indirizzo { $address }?
address_confirmed = Ora la posta del circolo ti arriva all'indirizzo { $address }.
go_to_the_club = Vai al circolo

mail_url_unset = Non è impostato nessun server di posta.
set_the_mail_url = Imposta CIRCOLO_MAIL_URL, per esempio smtps://utente:password@smtp.example.org.
mail_url_unreadable = CIRCOLO_MAIL_URL non si legge: { $fault ->
       *[Scheme] deve cominciare con smtps:// o smtp://
        [Host] manca il nome del server
        [Port] la porta non è un numero da 1 a 65535
        [Login] l'utente è senza password, o non è in UTF-8
        [Rest] dopo il nome del server può esserci solo ?timeout=SECONDI, da 1 a 600
    }.
write_the_mail_url = Scrivilo come smtps://utente:password@smtp.example.org. Nell'utente e nella password metti %40 al posto di @ e %25 al posto di %.
smtp_failed = { $stage ->
       *[Connect] Il server di posta { $server } non si raggiunge
        [Secure] Non riesco a collegarmi in modo sicuro al server di posta { $server }
        [LogIn] Il server di posta { $server } ha rifiutato l'accesso
        [Sender] Il server di posta { $server } ha rifiutato l'indirizzo del mittente
        [Recipient] Il server di posta { $server } ha rifiutato l'indirizzo del destinatario
        [Message] Il server di posta { $server } non ha preso il messaggio
    }: { $cause }
smtp_advice = { $stage ->
       *[Connect] Controlla il nome del server e la porta in CIRCOLO_MAIL_URL. Di solito smtps:// usa la porta 465, e smtp:// la 587.
        [Secure] Controlla che il nome del server sia quello del suo certificato, e che smtps:// o smtp:// sia adatto alla porta.
        [LogIn] Controlla utente e password in CIRCOLO_MAIL_URL. Alcuni gestori vogliono una password apposta per i programmi.
        [Sender] Controlla che CIRCOLO_MAIL_URL abbia utente e password, e che quell'utente possa spedire dall'indirizzo in mail-from.
        [Recipient] Controlla l'indirizzo, e che CIRCOLO_MAIL_URL abbia utente e password.
        [Message] Riprova più tardi, o chiedi a chi si occupa del server di posta.
    }
smtp_timed_out = non ha risposto entro { $seconds } s
smtp_offers_no_tls = non offre STARTTLS, e a un altro computer non si manda nulla in chiaro
smtp_takes_only_ascii = non accetta indirizzi con accenti o altri alfabeti
mail_address_unfit = L'indirizzo { $address } non va bene né per mandare né per ricevere posta.
cannot_lock_the_outbox = Non riesco a ottenere l'uso esclusivo della posta in uscita
mail_waits_for_a_server = La posta è attiva, ma manca CIRCOLO_MAIL_URL, quindi i messaggi aspettano nella posta in uscita.
