column_number = N.
notices_unread = Nuovo
notices_text = Avviso
notices_none = Non hai avvisi.
notices_none_unread = Non hai avvisi da leggere.
notices_left_unread = { $count ->
        [0] Non restano avvisi da leggere.
        [one] Resta { $count } avviso da leggere.
       *[other] Restano { $count } avvisi da leggere.
    }
ask_dismiss_notices = Vuoi segnarli come letti?

announcements_text = Annuncio
announcements_none = Non ci sono annunci.
announcement_heading = { $kind ->
        [Passengers] Annuncio { $id }, ai passeggeri di una gita, { $at }
       *[Club] Annuncio { $id }, a tutto il circolo, { $at }
    }
announcement_told = È per { $told ->
        [one] { $told } socio
       *[other] { $told } soci
    }. Finora l'hanno letto: { $read }.
announcement_mail = Email: inviate { $sent }, in attesa { $waiting }, fallite { $failed }.
announcement_unreached = Non raggiunti: { $unreached }. Per i loro telefoni: `circolo announcements { $id } --unreached`.
announcement_repeated = Hai detto la stessa cosa poco fa, quindi non parte un altro avviso.
unreached_why = Perché
everyone_is_reached = Non resta nessuno da chiamare.
ask_announcement = Testo dell'annuncio
ask_which_announcement = Numero dell'annuncio

feed_advice = Collega questo indirizzo al tuo calendario. Chiunque lo abbia può vedere le tue gite.
ask_replace_feed = Vuoi sostituire l'indirizzo del tuo calendario? Quello di adesso smetterà di funzionare.

mail_column_to = A
mail_column_subject = Oggetto
mail_column_outcome = Esito
mail_none = Non ci sono messaggi da mostrare.
mail_round = Email: inviate { $sent }, in attesa { $waiting }, fallite { $failed }.
mail_paused = Il circolo ha spedito tutto quello che può in un'ora. Il limite si cambia con l'impostazione mail-per-hour.
mail_busy = Un altro programma sta già spedendo la posta in uscita, quindi questo non ha spedito nulla.
mail_not_taken = Per { $address }: { $problem }
mail_test_sent = Il server di posta ha preso un messaggio di prova per { $address }.
mail_test_queued = Nella posta in uscita c'è un messaggio di prova per te.
mail_retried = { $count ->
        [one] { $count } messaggio è pronto
       *[other] { $count } messaggi sono pronti
    } a partire.
mail_choice_is = { $choice ->
       *[All] { $name } riceve tutta la posta del circolo.
        [Changes] { $name } riceve posta solo quando cambiano i suoi posti e le sue gite.
        [None] { $name } non riceve posta, tranne i codici che chiede.
    }
mail_goes_to = Arriva all'indirizzo { $address }.
mail_goes_nowhere = Il circolo non ha il suo indirizzo email.
mail_awaits_confirmation = Sta arrivando un codice a { $address }. Apri il link nel messaggio, o esegui `circolo mail confirm CODICE`.
forgotten_code_mailed = Se il circolo ha un indirizzo email per { $id }, il codice sta arrivando lì. Entro un'ora apri il link nel messaggio, o esegui `circolo login ID --code`.
ask_mail_choice = Posta da ricevere
ask_id_or_address = ID o indirizzo email

menu_news = Novità
menu_news_unread = Novità ({ $count } da leggere)
menu_unread_notices = Avvisi da leggere
menu_all_notices = Tutti gli avvisi
menu_announcements = Annunci
menu_show_announcement = Mostra un annuncio
menu_tell_the_club = Avvisa il circolo
menu_tell_passengers = Avvisa i passeggeri
menu_add_and_announce = Aggiungi gita e annunciala
menu_share_a_trip = Condividi gita
menu_calendar_feed = Indirizzo del calendario
menu_replace_feed = Sostituisci l'indirizzo
menu_mail = Posta
menu_choose_mail = Scegli la posta
menu_confirm_address = Conferma nuova email
menu_forgot_password = Password dimenticata
menu_list_mail = Posta in uscita
menu_unreached = Chi chiamare
menu_send_mail = Invia ora
menu_test_mail = Invia una prova
