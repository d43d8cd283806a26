check_sqlite_reports = SQLite segnala: { $fault }.
check_schema_altered = { $kind ->
       *[table] La tabella { $name } è stata alterata.
        [index] L'indice { $name } è stato alterato.
        [view] La vista { $name } è stata alterata.
        [trigger] Il trigger { $name } è stato alterato.
    }
check_schema_missing = { $kind ->
       *[table] Manca la tabella { $name }.
        [index] Manca l'indice { $name }.
        [view] Manca la vista { $name }.
        [trigger] Manca il trigger { $name }.
    }
check_lost_reference = { $has_number ->
        [yes] La riga { $number } di { $child } rimanda a una riga di { $parent } che non c'è.
       *[no] Una riga di { $child } rimanda a una riga di { $parent } che non c'è.
    }
check_list_out_of_order = { $list ->
       *[Members] L'ordine salvato dei soci non corrisponde ai loro nomi.
        [Vehicles] L'ordine salvato dei mezzi non corrisponde ai loro nomi.
        [Boards] L'ordine salvato dei tabelloni non corrisponde ai loro nomi.
    }

check_no_admin = Il circolo ha dei soci, ma nessun amministratore.
check_member_not_found = { $member } non si trova cercando il suo ID.
check_removed_has_game = { $member } non fa più parte del circolo, ma ha ancora in corso la partita { $game }.
check_removed_has_vehicle = { $member } non fa più parte del circolo, ma possiede ancora { $vehicle }.
check_removed_can_log_in = { $member } non fa più parte del circolo, ma può ancora entrare.

check_seat_off_the_map = La prenotazione { $booking } è in fila { $seat_row }, colonna { $seat_column } di { $vehicle }, dove non c'è nessun posto.
check_vehicle_off_the_trip = La prenotazione { $booking } è su { $vehicle }, che non fa parte della sua gita { $trip }.
check_shared_seat = Il posto { $seat } di { $vehicle_number }, nella gita { $trip }, ha { $passengers } passeggeri: prenotazioni { $bookings }.
check_waiting_in_vain = La prenotazione { $booking } è in attesa per la gita { $trip }, anche se i posti liberi bastano per il suo gruppo di { $party_size }.
check_booking_status = { $status ->
       *[booked] confermata
        [waiting] in attesa
    }
check_booking_on_closed_trip = { $is_cancelled ->
        [yes] La prenotazione { $booking } è ancora { check_booking_status } per la gita { $trip }, che è stata annullata.
       *[no] La prenotazione { $booking } è ancora { check_booking_status } per la gita { $trip }, che è confluita in un'altra.
    }
check_booking_of_removed = La prenotazione { $booking } è ancora { check_booking_status } per la gita { $trip }, anche se { $member } non fa più parte del circolo.
check_stop_lost = La prenotazione { $booking } ha la fermata { $stop }, dove la sua gita { $trip } non si ferma.
check_called_off_in_vain = La prenotazione { $booking } è stata annullata insieme alla gita { $trip }, che però non è annullata.
check_offer_void = Il mezzo { $vehicle } è offerto per la gita { $trip }, ma non è un'auto, è stato tolto o è già nella gita.
check_floor_unreadable = Lo schema di { $vehicle } non si legge.
check_trip_unsound = La gita { $trip } non è come la salva circolo: { $problem }
check_booking_without_history = La prenotazione { $booking } non ha uno storico.
check_removed_vehicle_ahead = Il mezzo { $vehicle } è stato tolto, ma è ancora nella gita { $trip }.

check_game_unreadable = La partita { $id } non si legge.
check_tournament_unreadable = Il torneo { $id } non si legge.
check_game_not_replayed = La partita { $id } non si può ricostruire.
check_game_differs = La partita { $id } è salvata come { $stored }, ma ricostruita risulta { $replayed }.
check_game_state = { $status } ({ $ranked ->
        [true] in classifica
       *[false] allenamento
    }, { $score ->
        [none] senza punteggio
       *[other] punteggio { $score }
    }, turno { $turn })
check_tally_differs = Il conteggio del torneo { $id } non è quello che dà la sua chiave.
check_result_missing = { $is_game ->
        [true] La partita { $id } è in classifica, ma manca un suo risultato.
       *[false] Il torneo { $id } è in classifica, ma manca un suo risultato.
    }
check_result_extra = { $is_game ->
        [true] La partita { $id } ha un risultato che non dovrebbe contare.
       *[false] Il torneo { $id } ha un risultato che non dovrebbe contare.
    }
check_result_differs = { $is_game ->
        [true] La partita { $id } ha un risultato che non corrisponde al gioco.
       *[false] Il torneo { $id } ha un risultato che non corrisponde al gioco.
    }
check_result_misdated = { $is_game ->
        [yes] La partita { $id } e il suo risultato hanno date diverse.
       *[no] Il torneo { $id } e il suo risultato hanno date diverse.
    }
check_standing_differs = I punti di { $member } nella classifica { $game } non sono la somma dei suoi risultati.
check_match_differs = I posti o il turno della partita { $id } non corrispondono ai suoi eventi.
check_daily_deals_differ = Le partite del giorno ({ $game }, { $day }) non sono tutte uguali.
check_rating_differs = Il livello di { $member } non corrisponde alle sue sfide.
check_club_table_differs = La classifica del circolo non corrisponde a quelle dei giochi.

check_revision_lost = Il tabellone { $board } ha perso una versione.
check_revision_unreadable = La versione { $revision } del tabellone { $board } non è un tabellone: { $problem }
check_erased_has_details = { $member } risulta tra i soci cancellati, ma il circolo ha ancora dei suoi dati.
check_mutual_guardians = { $dependant } e { $guardian } si fanno da referente a vicenda.
check_scrub_due = Un socio è stato cancellato, ma nel file restano tracce dei suoi dati. Ogni comando che apre il circolo riprova a eliminarle.
check_organiser_lost = La gita { $trip } ha un organizzatore che non è socio.
check_details_unsound = I dati di { $member } non sono come li salva circolo.
check_tick_differs = Le spunte della prenotazione { $booking } non corrispondono al suo storico.
check_charge_differs = La somma dei movimenti della prenotazione { $booking } non corrisponde al suo prezzo.
check_waiver_differs = La prenotazione { $booking } e i suoi movimenti non concordano sull'abbuono.
check_entry_misplaced = Il movimento { $entry } non corrisponde alla prenotazione o al movimento a cui si riferisce.
check_balance_differs = I saldi di { $member } non tornano, dal movimento { $entry } in poi.
check_currency_lost = Il circolo ha quote o movimenti, ma non ha una valuta.
check_mail_unreadable = Il messaggio { $mail } della posta in uscita non si legge.
check_announcement_unrecorded = L'annuncio { $announcement } non è nel registro.
check_language_unknown = La lingua di { $member } non è tra quelle di circolo.
