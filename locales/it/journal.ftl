only_admin_reads_log = Solo un amministratore può leggere il registro.
progress_events_read = eventi letti: { $count }
event_not_written = Non riesco a scrivere un evento nel registro.
event_unreadable = L'evento { $id } del registro non si legge.
event_check_the_club = Avvisa chi si occupa del circolo.
event_lost_a_record = L'evento { $id } del registro rimanda a un dato che non c'è.
    .terminal = Guarda che cosa non va con `circolo db check`.

event_signed_up = { $admin ->
        [true] Iscrizione di { $name }, come primo amministratore del circolo.
       *[false] Iscrizione di { $name }.
    }
event_member_imported = { $name } entra nel circolo da un elenco importato.
event_member_added = { $name } entra nel circolo.
event_member_edited = Cambiati i dati di { $name }: { $changed }.
event_member_restored = { $name } fa di nuovo parte del circolo.
event_member_erased = Cancellato un socio.
event_member_promoted = { $name } riceve il ruolo di amministratore.
event_member_demoted = { $name } non ha più il ruolo di amministratore.
event_member_removed = { $name } non fa più parte del circolo.
event_reset_code_issued = Creato un codice per la password di { $name }.
event_reset_code_used = { $name } ha scelto una password con un codice.
event_password_changed = { $name } ha cambiato password.
event_password_reset = La password di { $name } è stata cambiata da chi ha il file del circolo.

event_setting_changed = L'impostazione { $name } ora è { $value }.
event_secret_changed = Cambiata l'impostazione { $name }.
event_setting_cleared = Svuotata l'impostazione { $name }.
event_zone_rules_followed = Il circolo ha adottato le regole orarie { $edition } di { $zone }.
event_database_restored = Il circolo è stato ripristinato da una copia.

event_vehicle_added = Aggiunto il { $vehicle }.
event_vehicle_removed = Tolto il { $vehicle }.
event_vehicle_handed_over = Il { $vehicle } è passato da { $from } a { $to }.
event_trip_added = Aggiunta la { $trip }, con { $vehicles }.
event_trip_edited = La { $before } è diventata la { $trip }.
event_trip_revised = Modifiche alla { $trip }: { $changed }.
event_car_offered = Offerto il { $vehicle } per la { $trip }.
event_offer_withdrawn = Il { $vehicle } non è più offerto per la { $trip }.
event_trip_reopened = Riaperta la { $trip }.
event_trip_extended = Aggiunto il { $vehicle } alla { $trip }.
event_vehicle_swapped = Il { $new } ha sostituito il { $old } nella { $trip }.
event_vehicle_left_trip = Tolto il { $vehicle } dalla { $trip }.
event_organiser_added = { $name } entra tra gli organizzatori della { $trip }.
event_organiser_removed = { $name } non è più tra gli organizzatori nominati per la { $trip }.
event_trip_approved = { $approved ->
        [true] Gli organizzatori della { $trip } possono vedere i telefoni dei passeggeri.
       *[false] Gli organizzatori della { $trip } non possono più vedere i telefoni dei passeggeri.
    }
event_trip_cancelled = Annullata la { $trip }.

event_announced = { $kind ->
       *[Club] Pubblicato l'annuncio { $id }, per tutto il circolo.
        [Passengers] Pubblicato l'annuncio { $id }, per i passeggeri della gita.
        [NewTrip] Annunciata al circolo la nuova gita (annuncio { $id }).
        [Opening] Annunciata al circolo l'apertura delle prenotazioni (annuncio { $id }).
    }
event_mail_chosen = { $choice ->
       *[All] { $name } riceve tutta la posta del circolo.
        [Changes] { $name } riceve posta solo per i cambiamenti.
        [None] { $name } non riceve posta.
    }
event_feed_issued = { $name } ha un nuovo indirizzo per il suo calendario.

event_game_started = Cominciata la partita { $id } ({ $game }).
event_game_helped = La partita { $id } ({ $game }) conta come abbandonata per un aiuto o una mossa annullata, e continua come allenamento.
event_game_ended = { $status ->
       *[Won] { $name } ha vinto la partita { $id } ({ $game }).
        [Lost] { $name } ha perso la partita { $id } ({ $game }).
        [Drawn] { $name } ha pareggiato la partita { $id } ({ $game }).
        [Resigned] { $name } ha abbandonato la partita { $id } ({ $game }).
    }
event_tournament_run = Giocato il torneo { $id } contro { $name }.
event_house_tournament_run = Giocato il torneo { $id } contro il banco.
event_league_run = Giocato il campionato { $id }.
event_daily_lapsed = La partita { $id } ({ $game }) non è finita entro il suo giorno, e continua come allenamento.
event_match_offered = { $name } ha ricevuto l'invito alla partita { $id } ({ $game }).
event_match_seat_changed = { $presence ->
       *[Accepted] { $name } ha accettato la partita { $id } ({ $game }).
        [Declined] { $name } ha rifiutato la partita { $id } ({ $game }).
        [Unanswered] { $name } non ha risposto all'invito alla partita { $id } ({ $game }).
        [Resigned] { $name } ha abbandonato la partita { $id } ({ $game }).
        [Removed] { $name } ha lasciato il circolo, e quindi la partita { $id } ({ $game }).
        [TimedOut] { $name } ha fatto scadere il tempo nella partita { $id } ({ $game }).
    }
event_match_called_off = Annullata la partita { $id } ({ $game }).
event_match_played = La partita { $id } ({ $game }) è andata avanti.
event_turn_came = Toccava a { $name } nella partita { $id } ({ $game }).
event_season_added = Aggiunta la stagione { $name }.
event_season_removed = Tolta la stagione { $name }.
event_game_voided = Invalidato il risultato di { $name } nella partita { $id }.
event_tournament_voided = Invalidato il risultato di { $name } nel torneo { $id }.
event_board_revised = Salvata la versione { $revision } del tabellone { $board }.
