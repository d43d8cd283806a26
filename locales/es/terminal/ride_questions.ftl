ask_vehicle_kind = Tipo (1 taxi, 2 autobús)
ask_listed_kind = Tipo
menu_taxi = Taxi
menu_bus = Autobús
ask_rows = Filas de asientos
ask_columns = Asientos por fila
ask_vehicle_number = Número
ask_vehicle = Vehículo
ask_vehicles = Vehículos, separados por comas
ask_vehicle_to_add = Vehículo que se añade
ask_vehicle_to_replace = Vehículo que se sustituye
ask_vehicle_to_drop = Vehículo que se quita
ask_model = Modelo, o un plano tuyo
ask_kind_by_name = Tipo: bus (autobús), taxi o car (coche)
ask_number_of_this_one = Su número (solo Enter para volver)
ask_car = Coche
ask_withdraw_offer = Ese coche ya está ofrecido. ¿Retirar la oferta?
ask_replacement_vehicle = Sustituirlo por
ask_among_vehicles = { $question } ({ $numbers })
ask_among_no_vehicles = { $question } (aún no hay: pulsa Enter y añade uno)

ask_which_trip = Qué viaje ({ $choices })
not_one_of_these_trips = Ese no es uno de estos viajes.
type_one_of_these_trips = Escribe { $choices }.
no_trip_was_chosen = No elegiste ningún viaje, así que no se cambió nada.
choose_one_of_these_trips = Elige el viaje { $choices }.

ask_passenger = Pasajero
ask_nth_passenger = Pasajero { $number }
name_each_passenger = Escribe cada pasajero: el nombre de un invitado, o @usuario si es socio (tú eres @{ $id }). Para terminar, pulsa solo Enter.
ask_stop = Dónde subir
ask_note = Nota para los organizadores (opcional)
ask_seat = Asiento, como 2B [el primero libre]
ask_book_on_changed_trip = El viaje cambió mientras tanto. ¿Reservar en el { $trip }?
ask_join_waiting_list = ¿Anotarse en la lista de espera?
ask_take_that_seat = ¿Cancelar esa reserva y tomar el asiento?
ask_take_seat_of = { $seat_is_named ->
        [true] ¿Cancelar la reserva de { $passenger } y tomar su asiento? (s/n, u otro asiento)
       *[false] ¿Cancelar la reserva de { $passenger } y tomar su asiento? (s/n)
    }
nothing_was_booked = No se reservó nada.
choose_a_free_seat = { $is_typed ->
        [true] Elige un asiento marcado con -, o pulsa Enter para el primero libre.
       *[false] Elige un asiento marcado con -.
    }
ask_who_rides = ¿Quién viaja?
riders_me = { $name } (yo)
riders_family = Mi familia, en asientos juntos
riders_member = Otro socio
riders_guest = Un invitado
riders_party = Varias personas, en asientos juntos
ask_member_or_guest = { $name }: ¿es del club, o es un invitado?
riders_the_member = { $name }, del club ({ $id })
riders_one_of_the_members = Uno de los socios que se llaman { $name }
riders_a_guest_called = Un invitado que se llama { $name }

ask_booking_id = N.º de reserva
ask_cancel_booking = ¿Cancelar la reserva de { $passenger } en el { $trip }?
ask_new_note = { $has_one ->
        [true] Nota para los organizadores, o - para quitarla [{ $note }]
       *[false] Nota para los organizadores (opcional)
    }
ask_whole_party = ¿Lo mismo para todo el grupo de { $count }?
ask_new_seat = Nuevo asiento
choose_a_free_seat_or_exchange = Elige un asiento marcado con -, o vuelve y elige «Intercambiar».
ask_other_seat = Asiento del otro pasajero, como 2B
ask_other_seat_or_vehicle = Asiento del otro pasajero, como 2B o 1A { typed_before_a_vehicle } { $number }
typed_before_a_vehicle = de
ask_exchange_seats = ¿Intercambiar el asiento de { $one } con el de { $other }?

ask_trip = Viaje
ask_trip_from = Origen (opcional)
ask_trip_to = Destino (opcional)
ask_trip_time = Salida, como 2027-05-01 08:30
ask_split_parties = ¿Dividir los grupos, para que menos gente pierda el asiento?
ask_make_swap = { $is_a_swap ->
       *[true] ¿Sustituirlo?
        [false] ¿Quitarlo?
    }
ask_cancel_trip = ¿Cancelar el { $trip }, que tiene { $bookings ->
        [one] { $bookings } reserva
       *[other] { $bookings } reservas
    }?
ask_reason_for_cancelling = El motivo, para los pasajeros (opcional)
ask_weeks = Cuántas copias, una por semana
ask_first_copy = Salida de la primera, como 2027-05-08 08:30

ask_what_to_change = Qué cambiar (solo Enter para terminar)
ask_listed_change = Qué cambiar
edit_departure = Salida
edit_from = Origen
edit_to = Destino
edit_title = Título
edit_about = Descripción
edit_stops = Paradas
edit_back = Vuelta
edit_opens = Apertura de reservas
edit_closes = Cierre de reservas
edit_most_seats = Máx. asientos
edit_guests_from = Invitados desde
edit_hold = Guardar asientos
ask_new_text = Texto nuevo, o - para quitarlo
ask_about = La descripción, con \n para cambiar de línea, o - para quitarla
ask_stops = Todas las paradas, como 06:45 Estación; 07:00 Plaza, o - para quitarlas
ask_back = Hora de vuelta, como 19:00, o - para quitarla
ask_new_time = Cuándo, como 2027-04-20 09:00, o - para quitarlo
ask_most_seats = Asientos que puede reservar cada socio, o - si no hay límite
ask_hold = ¿Guardar los asientos liberados para el primer grupo en espera? (s/n)

ask_where_to_save_lists = Para imprimirlas, guarda una página, como listas.html
ask_where_to_save_calendar = Guardar el calendario como
ask_replace_saved_file = { $name } ya existe. ¿Sustituirlo?
file_was_saved = Se guardó { $name }.
