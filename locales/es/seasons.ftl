stop_unreadable = { $typed } no es una parada.
stop_spelling = Escribe la hora y luego el nombre: "06:45 Estación".
stop_named_twice = El viaje pararía dos veces en { $name }.
stop_name_each_once = Pon a cada parada un nombre distinto, que no sea el del lugar de salida.
too_many_stops = Un viaje puede tener hasta { $most } paradas.
leave_some_stops_out = Quita algunas.
stop_before_departure = La parada en { $name } ({ $at }) tiene que ser después de la salida ({ $departs }).
back_before_departure = La vuelta ({ $back }) tiene que ser después de la salida ({ $departs }).
stop_after_return = La parada en { $name } ({ $at }) tiene que ser antes de la vuelta ({ $back }).
trip_too_long = Un viaje puede durar hasta { $most } días.
trip_times_in_order = Primero va la salida, luego las paradas y al final la vuelta. Si algo es otro día, pon también la fecha.
closes_before_opening = Las reservas se cerrarían ({ $closes }) antes de abrirse ({ $opens }).
close_after_opening = Pon el cierre después de la apertura.
rule_after_departure = { $rule ->
       *[Opens] Las reservas no se abrirían ({ $at }) hasta después de la salida ({ $departs }).
        [Closes] Las reservas se cerrarían ({ $at }) después de la salida ({ $departs }).
        [FreeUntil] Cancelar sería gratis ({ $at }) después de la salida ({ $departs }).
        [GuestsFrom] No se podría reservar para invitados ({ $at }) hasta después de la salida ({ $departs }).
    }
choose_a_time_before_departure = Elige un momento anterior a la salida.
undated_has_no_stops = Un viaje sin fecha no puede tener paradas ni vuelta.
give_the_trip_a_time = Pon antes la fecha y la hora del viaje.
seat_limit_impossible = { $typed } no puede ser el máximo de asientos por socio.
seat_limit_rule = Escribe un número del 1 al { $most }, o déjalo en blanco si no hay límite.
particulars_moved_along = Junto con la salida se movió lo siguiente: { $changed }.

booking_opens_later = Las reservas del { $trip } se abren el { $at }.
booking_come_back_then = Vuelve entonces.
booking_has_closed = Las reservas del { $trip } se cerraron el { $at }.
booking_ask_an_organiser = Habla con un organizador, que aún puede reservar por ti.
guests_come_later = En el { $trip } van primero los socios: para invitados se puede reservar desde el { $at }.
book_the_members_now = Reserva ahora para los socios, y ese día para los invitados.
over_the_seat_limit = Cada socio puede reservar hasta { $most ->
        [one] { $most } asiento
       *[other] { $most } asientos
    } en el { $trip }, contando la lista de espera. { $made ->
        [0] Pediste { $size }.
       *[other] Ya reservaste { $made }, y pediste { $size } más.
    }
book_fewer_seats = { $left ->
        [0] Cancela antes una reserva, o habla con un organizador.
       *[other] Reserva { $left } como máximo, o habla con un organizador.
    }
seats_held_for_the_queue = Los asientos vacíos del { $trip } están guardados para el primer grupo de la lista de espera.
stop_unknown = No hay ninguna parada { $typed } en el { $trip }.
trip_has_no_stops = Todos suben en el lugar de salida: no indiques parada.
stops_of_the_trip = Después de salir, para en { $names }.
admit_is_for_the_queue = Solo se puede dar asiento fuera de turno a quien está en espera.
admit_needs_a_seat = Libera antes un asiento o añade un vehículo, o indica un asiento apartado.
    .terminal = Indica un asiento libre o apartado, o uno ocupado con --replace.

vehicle_overlaps = El { $vehicle } va también en el { $other }, que coincide con el viaje { $id }.
passengers_overlap = { $count ->
        [one] { $names } va también en el { $other }, que coincide con el viaje { $id }.
       *[other] { $names } van también en el { $other }, que coincide con el viaje { $id }.
    }
more_passengers = { $count } más

weeks_impossible = No se puede copiar un viaje durante { $weeks } semanas.
weeks_rule = Indica de 1 a { $most } semanas.
copies_run_too_far = Las copias pasarían del último año en que puede haber un viaje.
undated_is_not_copied = El viaje { $id } no tiene fecha, así que no se puede copiar.
copy_has_no_vehicle = Una copia del viaje { $id } no tendría vehículos: están de baja, o son coches de otros socios.
copy_leaves_out = { $removed ->
        [true] Las copias no llevan el { $vehicle }, que se dio de baja.
       *[false] Las copias no llevan el { $vehicle }, que se prestó para un solo viaje. Su dueño puede volver a ofrecerlo.
    }
