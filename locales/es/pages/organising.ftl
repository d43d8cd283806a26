date_label = Fecha
club_time_label = Hora del club
which_of_two_times = { $time }: ¿cuál de las dos?
earlier_of_two_times = La primera, antes de atrasar el reloj
later_of_two_times = La segunda, después de atrasarlo
time_comes_twice = Esa noche se atrasa el reloj, así que esa hora ({ $time }) se repite.
time_comes_twice_hint = Elige cuál de las dos quieres.
add_a_vehicle_first = No tienes ningún vehículo para el viaje: añade uno primero.
vehicle_choice = { $vehicle }, { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }
from_label = Origen
to_label = Destino
further_bookings = Y { $bookings ->
        [one] { $bookings } reserva más
       *[other] { $bookings } reservas más
    }.
ask_to_add_anyway = ¿Añadirlo de todos modos?
add_the_trip = Añadir el viaje
the_trip_is_added = Viaje añadido
edit_label = Editar
add_a_vehicle = Añadir vehículo
swap_a_vehicle = Sustituir vehículo
cancel_the_trip = Cancelar el viaje
the_trip_is_saved = Viaje guardado
edit_the_trip = Editar el viaje
vehicle_label = Vehículo
about_an_added_vehicle = Sus asientos son primero para la lista de espera.
add_to_the_trip = Añadir al viaje
the_vehicle_is_on_the_trip = El vehículo ya va en el viaje
add_a_vehicle_to_the_trip = Añadir un vehículo al viaje
take_off_label = Quitar
put_on_instead = Poner en su lugar
split_parties_label = Se pueden dividir los grupos, para no dejar asientos vacíos
see_who_would_move = Ver a quién afecta
swap_summary = Aún no ha cambiado nada. { $unseated ->
        [0] Nadie perdería su asiento.
        [one] { $unseated } pasajero perdería su asiento.
       *[other] { $unseated } pasajeros perderían su asiento.
    }
ask_to_swap = ¿Sustituir { $old } por { $new }?
swap_label = Sustituir
swap_is_done = { $new } sustituye a { $old }
trip_cancellation_loss = { $bookings ->
        [one] Se cancela { $bookings } reserva
       *[other] Se cancelan { $bookings } reservas
    }, y se avisa a los pasajeros.
nobody_is_booked_on_it = No tiene ninguna reserva.
the_trip_is_cancelled = Viaje cancelado
cancel_this_trip = ¿Cancelar este viaje?
no_vehicles_in_club = El club aún no tiene vehículos. Cualquier socio puede añadir uno.
vehicle_facts = { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    } · es de { $owner }
remove_named_vehicle = Dar de baja { $name }
kind_label = Tipo
bus_label = Autobús
taxi_label = Taxi
car_label = Coche
number_label = Número
rows_label = Filas
seats_in_a_row = Asientos por fila
vehicle_size_help = Si lo dejas en blanco, un autobús tiene 5 filas de 4; un taxi, 1 asiento, y un coche, 4.
add_the_vehicle = Añadir el vehículo
vehicle_is_added = { $vehicle } añadido, con { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }.
ask_to_remove_anyway = { $name }: ¿dar de baja de todos modos?
remove_all_the_same = Sí, dar de baja
about_vehicle_removal = Sus viajes pasados se conservan.
trip_went_with_vehicle = Se canceló el viaje { $id }.
vehicle_is_removed = { $name } dado de baja.
take_a_vehicle_off = Quitar vehículo
ask_to_drop = ¿Quitar { $vehicle } del viaje?
take_it_off = Quitarlo
drop_is_done = { $vehicle } ya no va en el viaje
cancel_reason_label = Motivo
cancel_reason_help = Lo verán los pasajeros. Puedes dejarlo en blanco.
reopen_the_trip = Reabrir el viaje
ask_to_reopen = ¿Reabrir este viaje?
about_reopening = Todos recuperan su asiento o su puesto en la lista de espera, y reciben un aviso.
the_trip_is_reopened = Viaje reabierto

model_label = Modelo
plain_rows = Filas iguales
model_choice = { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }: { $title }
seats_on_the_floor = { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }{ $kept ->
        [0] {""}
        [one] , con { $kept } apartado
       *[other] , con { $kept } apartados
    }
floor_help = La parte delantera está arriba. Toca un asiento para quitarlo, o un hueco para poner uno.
tap_to_keep_back = Al tocar un asiento, apartarlo para los organizadores
spoken_spot = { $state ->
       *[free] Asiento { $seat }
        [kept] Asiento apartado { $seat }
        [gap] Hueco { $position } de la fila { $row }
    }
add_a_row = Añadir fila
remove_a_row = Quitar fila
wider_label = Más ancho
narrower_label = Más estrecho

title_stops_and_return = Título, paradas y vuelta
title_label = Título
description_label = Descripción
description_help = Hasta 4000 caracteres. Las direcciones web se convierten en enlaces.
add_a_stop = Añadir parada
stop_date_label = Día de la parada
stop_time_label = Hora
stop_name_label = Parada
remove_this_stop = Quitar esta parada
back_on = Día de vuelta
back_at = Hora de vuelta
return_help = { $editing ->
        [true] Si se vuelve el mismo día, deja el día en blanco. Las paradas que no cambies se mueven junto con la salida.
       *[false] Si se vuelve el mismo día, deja el día en blanco.
    }
booking_rules = Reglas de reserva
opens_on = Día de apertura
opens_at = Hora de apertura
closes_on = Día de cierre
closes_at = Hora de cierre
guests_on = Invitados desde
guests_at = Desde qué hora
most_seats_label = Máximo de asientos por socio
hold_for_queue_label = Guardar los asientos que se liberen para el primer grupo en espera
rules_help = Lo que dejes en blanco no limita nada. Estas reglas no afectan a los organizadores.

copy_trip_label = Copiar
copy_the_trip = Copiar el viaje
about_copies = La primera copia sale en la fecha de abajo, y las demás, una cada semana. Llevan los mismos vehículos, paradas y reglas, pero no las reservas.
weeks_label = Número de semanas
make_the_copies = Hacer las copias
ask_to_copy_anyway = ¿Copiar de todos modos?
copies_are_made = { $copies ->
        [one] Se hizo { $copies } copia
       *[other] Se hicieron { $copies } copias
    }

hand_named_vehicle_on = { $name }: traspasar
about_a_transfer = { $kind ->
        [car] Su nuevo dueño se ocupará de sus asientos en todos los viajes en que vaya.
       *[other] Su nuevo dueño organizará todos los viajes en que vaya.
    }
new_owner_label = Nombre o usuario del nuevo dueño
hand_it_on = Traspasarlo
vehicle_has_a_new_owner = { $name } ahora es de { $owner }
organisers_label = Organizadores
organisers_to_keep = Desmarca a quien quieras quitar
organiser_to_add = Añadir un socio, por nombre o usuario
organises_by_owning = { $name } lo organiza porque tiene a su nombre { $vehicles }.
admins_organise_all = Los administradores organizan todos los viajes.
organisers_are_saved = Organizadores guardados
approval_label = { $approved ->
        [true] Aprobar
       *[false] Retirar aprobación
    }
about_approval = { $approved ->
        [true] Sus organizadores verán los teléfonos de los pasajeros.
       *[false] Sus organizadores ya no verán los teléfonos de los pasajeros.
    }
its_organisers_are = Además de los administradores, está a cargo de { $names }.
approval_is_changed = { $approved ->
        [true] Viaje aprobado
       *[false] Aprobación retirada
    }
