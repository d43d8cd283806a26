column_id = ID
column_by = Da chi
column_status = Stato
column_when = Quando
column_game = Gioco
column_score = Punti
column_counts = Tipo
cell_yes = sì
more_rows_follow = Qui vedi { $count ->
        [one] la prima riga
       *[other] le prime { $count } righe
    }, ma ce ne sono altre. Usa --limit o --format csv.

column_vehicle_number = Numero
column_kind = Tipo
column_rows = File
column_columns = Colonne
column_owner = Di chi è
column_seats = Posti
column_model = Modello
column_layout = Schema
column_what_it_is = Che cos'è
column_next_trip = Prossima gita
cell_vehicle_kind = { $kind ->
        [Taxi] taxi
        [Car] auto
       *[Bus] pullman
    }
list_has_no_vehicles = Il circolo non ha ancora mezzi.

column_trip = Gita
column_leaves = Parte
column_from = Da
column_to = A
column_vehicles = Mezzi
column_free = Liberi
column_waiting = Attesa
column_cancelled = Annullata
column_title = Titolo
column_booking = Prenot.
cell_opens = apre { $at }
cell_closed = chiuse
cell_undated = senza data
cell_departure = { $under_way ->
        [true] { $at }, in viaggio
       *[false] { $at }
    }
list_has_no_trips = Non ci sono gite in programma.

column_vehicle = Mezzo
column_seat = Posto
column_passenger = Passeggero
column_place_in_line = N.
column_stop = Fermata
column_note = Nota
column_history = Storico
cell_waiting_at = attesa n. { $place }
cell_booking_status = { $status ->
        [Booked] confermata
        [Waiting] in attesa
       *[Cancelled] annullata
    }
cell_history_line = { $at } { $action ->
        [Booked] prenotata
        [Queued] messa in attesa
        [Seated] posto dato
        [Moved] spostata
        [Unseated] posto tolto
        [Transferred] trasferita
        [Amended] modificata
        [Restored] ripristinata
        [Checked] appello fatto
       *[Cancelled] annullata
    } da { $by }: { $detail }
list_has_no_reservations = Non ci sono prenotazioni.
