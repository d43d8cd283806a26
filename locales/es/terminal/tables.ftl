column_id = N.º
column_by = Por
column_status = Estado
column_when = Cuándo
column_game = Juego
column_score = Puntos
column_counts = Tipo
cell_yes = sí
more_rows_follow = { $count ->
        [one] Se muestra la primera fila
       *[other] Se muestran las primeras { $count } filas
    }; hay más. Mira --limit y --format csv.

column_vehicle_number = Número
column_kind = Tipo
column_rows = Filas
column_columns = Columnas
column_owner = Dueño
column_seats = Asientos
column_model = Modelo
column_layout = Plano
column_what_it_is = Qué es
column_next_trip = Próx. viaje
cell_vehicle_kind = { $kind ->
        [Taxi] taxi
        [Car] coche
       *[Bus] autobús
    }
list_has_no_vehicles = El club aún no tiene vehículos.

column_trip = Viaje
column_leaves = Salida
column_from = Origen
column_to = Destino
column_vehicles = Vehículos
column_free = Libres
column_waiting = Esperan
column_cancelled = Cancelado
column_title = Título
column_booking = Reserva
cell_opens = abre el { $at }
cell_closed = cerrada
cell_undated = sin fecha
cell_departure = { $under_way ->
        [true] { $at }, en camino
       *[false] { $at }
    }
list_has_no_trips = No hay viajes previstos.

column_vehicle = Vehículo
column_seat = Asiento
column_passenger = Pasajero
column_place_in_line = Puesto
column_stop = Parada
column_note = Nota
column_history = Historial
cell_waiting_at = espera n.º { $place }
cell_booking_status = { $status ->
        [Booked] reservada
        [Waiting] en espera
       *[Cancelled] cancelada
    }
cell_history_line = { $at } { $by } { $action ->
        [Booked] hizo la reserva
        [Queued] la puso en espera
        [Seated] le dio asiento
        [Moved] cambió el asiento
        [Unseated] la dejó sin asiento
        [Transferred] la trasladó
        [Amended] la cambió
        [Restored] la recuperó
        [Checked] pasó lista
       *[Cancelled] la canceló
    }: { $detail }
list_has_no_reservations = No hay reservas.
