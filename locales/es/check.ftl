check_sqlite_reports = SQLite informa: { $fault }.
check_schema_altered = { $kind ->
       *[table] Se alteró la tabla { $name }.
        [index] Se alteró el índice { $name }.
        [view] Se alteró la vista { $name }.
        [trigger] Se alteró el disparador { $name }.
    }
check_schema_missing = { $kind ->
       *[table] Falta la tabla { $name }.
        [index] Falta el índice { $name }.
        [view] Falta la vista { $name }.
        [trigger] Falta el disparador { $name }.
    }
check_lost_reference = { $has_number ->
        [yes] La fila { $number } de { $child } remite a una fila de { $parent } que no existe.
       *[no] Una fila de { $child } remite a una fila de { $parent } que no existe.
    }
check_list_out_of_order = { $list ->
       *[Members] El orden guardado de los socios no corresponde a sus nombres.
        [Vehicles] El orden guardado de los vehículos no corresponde a sus nombres.
        [Boards] El orden guardado de los tableros no corresponde a sus nombres.
    }

check_no_admin = El club tiene socios, pero ningún administrador.
check_member_not_found = No se encuentra a { $member } por su usuario.
check_removed_has_game = { $member } está de baja, pero aún tiene en curso la partida { $game }.
check_removed_has_vehicle = { $member } está de baja, pero el vehículo { $vehicle } sigue siendo suyo.
check_removed_can_log_in = { $member } está de baja, pero aún puede entrar.

check_seat_off_the_map = La reserva { $booking } está en la fila { $seat_row }, columna { $seat_column } de { $vehicle }, que no tiene ese asiento.
check_vehicle_off_the_trip = La reserva { $booking } está en { $vehicle }, que no va en su viaje, el { $trip }.
check_shared_seat = El asiento { $seat } de { $vehicle_number }, en el viaje { $trip }, tiene { $passengers } pasajeros: reservas { $bookings }.
check_waiting_in_vain = La reserva { $booking } está en espera en el viaje { $trip }, aunque su grupo de { $party_size } cabe en los asientos libres.
check_booking_status = { $status ->
       *[booked] en pie
        [waiting] en espera
    }
check_booking_on_closed_trip = { $is_cancelled ->
        [yes] La reserva { $booking } sigue { check_booking_status } en el viaje { $trip }, que se canceló.
       *[no] La reserva { $booking } sigue { check_booking_status } en el viaje { $trip }, que pasó a formar parte de otro.
    }
check_booking_of_removed = La reserva { $booking } sigue { check_booking_status } en el viaje { $trip }, aunque { $member } está de baja.
check_stop_lost = La reserva { $booking } tiene la recogida en { $stop }, donde su viaje, el { $trip }, no para.
check_called_off_in_vain = La reserva { $booking } se canceló junto con el viaje { $trip }, que no está cancelado.
check_offer_void = El vehículo { $vehicle } está ofrecido para el viaje { $trip }, pero no es un coche, está de baja o ya va en el viaje.
check_floor_unreadable = No se puede leer el plano de { $vehicle }.
check_trip_unsound = El viaje { $trip } no está como lo guarda circolo: { $problem }
check_booking_without_history = La reserva { $booking } no tiene historial.
check_removed_vehicle_ahead = El vehículo { $vehicle } está de baja, pero sigue en el viaje { $trip }.

check_game_unreadable = No se puede leer la partida { $id }.
check_tournament_unreadable = No se puede leer el torneo { $id }.
check_game_not_replayed = No se puede reproducir la partida { $id }.
check_game_differs = La partida { $id } está guardada como { $stored }, pero al reproducirla da { $replayed }.
check_game_state = { $status } ({ $ranked ->
        [true] oficial
       *[false] de práctica
    }, { $score ->
        [none] sin puntuación
       *[other] puntuación { $score }
    }, turno { $turn })
check_tally_differs = El recuento del torneo { $id } no es el que sale de su semilla.
check_result_missing = { $is_game ->
        [true] La partida { $id } es oficial, pero le falta un resultado.
       *[false] El torneo { $id } es oficial, pero le falta un resultado.
    }
check_result_extra = { $is_game ->
        [true] La partida { $id } tiene un resultado que no debería contar.
       *[false] El torneo { $id } tiene un resultado que no debería contar.
    }
check_result_differs = { $is_game ->
        [true] La partida { $id } tiene un resultado distinto de lo que se jugó.
       *[false] El torneo { $id } tiene un resultado distinto de lo que se jugó.
    }
check_result_misdated = { $is_game ->
        [yes] La partida { $id } y su resultado no tienen la misma fecha.
       *[no] El torneo { $id } y su resultado no tienen la misma fecha.
    }
check_standing_differs = La clasificación de { $member } en { $game } no es la suma de sus resultados.
check_match_differs = Los jugadores o el turno de la partida { $id } no corresponden a lo que pasó en ella.
check_daily_deals_differ = Las partidas del día de { $game } del { $day } no tienen todas el mismo reparto.
check_rating_differs = El nivel de { $member } no corresponde a sus desafíos.
check_club_table_differs = La clasificación del club no corresponde a las de los juegos.

check_revision_lost = El tablero { $board } ha perdido una versión.
check_revision_unreadable = La versión { $revision } del tablero { $board } no es un tablero: { $problem }
check_erased_has_details = Se borró a { $member }, pero el club aún tiene datos suyos.
check_mutual_guardians = { $dependant } está a cargo de { $guardian }, y también al revés.
check_scrub_due = Se borró a un socio, y su texto aún sigue en los bytes del archivo. Cualquier comando que abra el club intentará quitarlo otra vez.
check_organiser_lost = El viaje { $trip } tiene un organizador que no es socio.
check_details_unsound = Los datos de { $member } no están como los guarda circolo.
check_tick_differs = Las marcas de la reserva { $booking } no son las de su historial.
check_charge_differs = Los movimientos de la reserva { $booking } no suman lo que cuesta.
check_waiver_differs = La reserva { $booking } y sus movimientos no coinciden en si la tarifa está perdonada.
check_entry_misplaced = El movimiento { $entry } no coincide con la reserva o el movimiento al que se refiere.
check_balance_differs = Los saldos de { $member } no cuadran a partir del movimiento { $entry }.
check_currency_lost = El club tiene tarifas o movimientos, pero no tiene moneda.
check_mail_unreadable = No se puede leer el mensaje { $mail } de la bandeja de salida.
check_announcement_unrecorded = El anuncio { $announcement } no está en el registro.
check_language_unknown = El idioma de { $member } no está entre los de circolo.
