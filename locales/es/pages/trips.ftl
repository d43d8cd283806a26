cancel_the_booking = Cancelar la reserva
cancelled_label = Se canceló
join_the_waiting_list = Anotarse en lista de espera
book_any_seat = Reservar asiento
under_way_label = En camino
leave_label = Salir
trips_label = Viajes
vehicles_label = Vehículos
departure_time = { $weekday }, { $day }, { $clock }
no_date_yet = Aún sin fecha
route_between = De { $from } a { $to }
route_to = A { $to }
route_from = Desde { $from }
numbered_trip = Viaje { $id }
vehicle_label_with_number = { $kind ->
       *[bus] Autobús { $number }
        [taxi] Taxi { $number }
        [car] Coche { $number }
    }
seat_heading = Asiento { $seat } de { $vehicle }
held_seat = asiento { $seat } de { $vehicle }
held_place_in_line = puesto { $place } de la lista de espera
free_label = Libre
taken_label = Ocupado
yours_label = Tuyo
seats_free_in_vehicle = { $free ->
        [one] { $free } libre
       *[other] { $free } libres
    }
kept_label = Apartado
held_label = Para quienes esperan
seat_is_kept_back = Ese asiento está apartado: solo pueden darlo los organizadores.
spoken_empty_seat = { $state ->
       *[free] { $seat } libre, en { $vehicle }
        [kept] { $seat } apartado, en { $vehicle }
        [held] { $seat } guardado para quienes esperan, en { $vehicle }
    }
spoken_taken_seat = { $mine ->
        [true] { $seat } { $passenger }, tuyo, en { $vehicle }
       *[false] { $seat } { $passenger }, en { $vehicle }
    }
add_a_trip = Añadir viaje
tap_the_new_seat = Toca el nuevo asiento de { $passenger }.
stop_moving_label = No cambiar
move_to_another_seat = Cambiar de asiento
give_the_seat_to_someone_else = Dar el asiento a otra persona
all_trips_label = Los viajes
print_drivers_lists = Imprimir listas del conductor
who_did_what = Quién hizo qué
organise_label = Organizar
booked_by_member = Reservó { $member }
waiting_list_label = Lista de espera
nobody_has_booked_yet = Aún no ha reservado nadie.
no_trips_planned = Aún no hay viajes previstos. Añade uno, y los socios podrán elegir asiento.
add_to_my_calendar = Añadir a mi calendario
only_trips_ahead = Solo los próximos
past_trips_too = También los pasados
has_left_label = Ya salió
seats_free_on_trip = { $free ->
        [one] { $free } libre
       *[other] { $free } libres
    } de { $seats }
full_label = Completo
waiting_on_trip = { $waiting } en espera
own_seats = Tienes: { $seats }
own_place_in_line = Tu puesto: { $place }
held_on_trip = { $held } para quienes esperan

about_this_trip = Sobre este viaje
departure_label = Salida
return_label = Vuelta
your_stop = Tu parada
pick_up = Recogida: { $stop }, { $time }
booking_opens = Las reservas se abren el { $at }.
booking_closes = { $closed ->
        [true] Las reservas se cerraron el { $at }.
       *[false] Las reservas se cierran el { $at }.
    }
booking_opens_in = Las reservas se abren dentro de { $days ->
        [0] { $time }
        [one] { $days } día y { $time }
       *[other] { $days } días y { $time }
    }
opens_badge = Abre el { $weekday } { $day }, { $clock }
booking_is_closed = Reservas cerradas
most_places_a_member = Cada socio puede reservar hasta { $most ->
        [one] { $most } asiento
       *[other] { $most } asientos
    }, contando la lista de espera.
guests_come_from = Primero los socios: para invitados se puede reservar desde el { $at }.
queue_is_held_for = { $closes ->
        [true] Los asientos que se liberan se guardan para el primer grupo en espera, hasta que quepa o se cierren las reservas.
       *[false] Los asientos que se liberan se guardan para el primer grupo en espera, hasta que quepa.
    }
queue_is_passed = Los asientos que se liberan son para los primeros de la lista que quepan. Un grupo más grande sigue esperando, y otros pueden adelantarlo.

cancelled_trip = Cancelado: { $name }
this_trip_is_cancelled = Este viaje está cancelado.
who_was_on_it = Quién tenía asiento o esperaba

cars_label = Coches de los socios
about_offering = Tu coche podría llevar pasajeros en este viaje.
offer_my_car = Ofrecer mi coche
about_a_lent_car = Va en este viaje, y tú te ocupas de sus asientos.
take_my_car_off = Quitar mi coche
offer_facts = Lo ofrece { $name }, con { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }. Falta que lo acepte un organizador.
accept_label = Aceptar
decline_label = Rechazar
withdraw_label = Retirar
ask_to_decline = ¿Rechazar { $vehicle }?
about_declining = Se avisará a { $name }.
offer_is_made = { $withdrawn ->
        [true] { $vehicle }: oferta retirada
       *[false] { $vehicle } ofrecido. Los organizadores ya tienen el aviso
    }
