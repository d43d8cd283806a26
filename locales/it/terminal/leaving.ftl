ask_to_remove_member = Vuoi togliere { $name } dal circolo, e liberare i suoi posti?
removed_member = { $name } ({ $id }) non fa più parte del circolo.
resigned_games = { $games ->
        [one] Abbandonata { $games } partita in corso.
       *[other] Abbandonate { $games } partite in corso.
    }
heir_owns = Ora { $heir } possiede { $vehicles }.
restored_member = { $name } ({ $id }) fa di nuovo parte del circolo. Non riavrà i posti e i mezzi che aveva lasciato.
nobody_was_removed = Non è stato tolto nessuno.
ask_to_erase_member = Vuoi cancellare { $name } ({ $id })? Spariscono il suo ID, il nome, i dati e i nomi dei suoi ospiti, e i suoi posti si liberano. Non si può tornare indietro, e i dati restano nelle copie di sicurezza.
erased_member = Dati cancellati. Quello che ha fatto conta ancora, sotto { $name } ({ $id }).
erasure_changed_bookings = { $count ->
        [one] { $count } prenotazione è stata annullata, o ha avuto
       *[other] { $count } prenotazioni sono state annullate, o hanno avuto
    } un posto rimasto libero.
erasure_passed_vehicles_on = { $count ->
        [one] { $count } mezzo è passato
       *[other] { $count } mezzi sono passati
    } a un amministratore.

data_joined = Iscrizione: { $at }.
data_access = { $has_password ->
        [true] Ha una password, di cui il circolo conserva solo l'impronta
       *[false] Non ha una password
    }{ $has_code ->
        [true] ; ha un codice non usato
       *[false] {""}
    }; ha { $logins ->
        [one] { $logins } accesso aperto
       *[other] { $logins } accessi aperti
    }.
data_dependants = Referente di { $ids }.
data_board_revision = Ha salvato la versione { $revision } del tabellone { $board } ({ $at }).
data_bookings = Prenotazioni
data_notices = Avvisi
data_announcements = Annunci
data_mail = Posta
data_has_a_feed = Ha un indirizzo per il calendario.
data_vehicles = Mezzi che possiede
data_trips = Gite che organizza
data_games = Partite
data_tournaments = Tornei
data_results = Risultati
data_log = Registro

column_named_organiser = Organizza
column_owns = Possiede
only_admins_organise = Questa gita la organizzano solo gli amministratori.
trip_approval = Gli organizzatori della { $trip } { $approved ->
        [true] ora vedono
       *[false] non vedono più
    } i telefoni dei passeggeri.
vehicle_transferred = Ora { $number } è di { $name } ({ $id }).
ask_new_owner = Nuovo proprietario
ask_organiser_to_add = Socio da aggiungere (Invio per nessuno)
ask_organiser_to_remove = Socio da togliere (Invio per nessuno)
ask_to_approve = { $approved ->
        [true] Gli organizzatori vedono i telefoni dei passeggeri. Vuoi nasconderli?
       *[false] Vuoi che gli organizzatori vedano i telefoni dei passeggeri?
    }
