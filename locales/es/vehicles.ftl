seat_unreadable = { $typed } no es un asiento.
seat_row_comes_first = ¿Querías decir { $seat }? La fila va primero.
seat_spelling = Escribe la fila y luego la columna: 2B o 2,2.
seat_not_in_vehicle = El { $vehicle } no tiene asiento { $seat }.
seats_run_to = { $seats ->
        [1] Su único asiento es el { $first }.
       *[other] Sus asientos van del { $first } al { $last }.
    }
seats_of_a_row = { $seats ->
        [1] La fila { $row } solo tiene el { $first }.
       *[other] La fila { $row } va del { $first } al { $last }.
    }
seat_is_kept = El asiento { $seat } del { $vehicle } está apartado: solo puede darlo un organizador.
choose_a_seat_not_kept = Elige otro asiento, o habla con un organizador.

layout_impossible = Un vehículo no puede tener { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } de { $columns ->
        [one] { $columns } asiento
       *[other] { $columns } asientos
    }.
layout_rule = Indica de 1 a { $rows } filas, con 1 a { $columns } asientos cada una.
layout_spelling = Escribe las filas de delante hacia atrás, separadas por /. La letra o es un asiento, x uno apartado, _ un hueco, y *N repite una fila: xo_oo/oo_oo*11/ooooo.
layout_has_no_seat = El plano no tiene ningún asiento.
layout_bad_sign = La fila { $row } del plano tiene { $sign }, que no es o, x ni _.
layout_empty_row = La fila { $row } del plano está vacía.
layout_bad_repeat = La fila { $row } del plano no se puede repetir { $typed } veces.
layout_ragged = El plano es desigual: la fila { $row } tiene { $places } de ancho, y la fila 1 tiene { $width }.
layout_fill_with_gaps = Haz todas las filas igual de anchas, con _ donde no haya asiento.
layout_too_wide = La fila { $row } del plano tiene más de { $most } asientos y huecos.
layout_too_long = El plano tiene más de { $most } filas.
layout_and_size = Un plano ya indica las filas y las columnas.
give_layout_or_size = Indica un plano o un tamaño, pero no los dos.
model_unknown = No hay ningún modelo de vehículo llamado { $typed }.
model_long_coach = Autobús largo con asiento de guía y puerta central
model_coach_with_door = Autobús con asiento de guía y puerta central
model_coach = Autobús
model_small_coach = Autobús pequeño
model_minibus = Microbús
model_van = Furgoneta
model_large_car = Coche grande
model_car = Coche
model_small_car = Coche pequeño

car_must_be_offered = Pide a su dueño que lo ofrezca para este viaje.
    .terminal = Pide a su dueño que lo ofrezca: `circolo trip offer TRIP NUMBER`.
car_can_be_dropped = Se puede quitar del viaje.
    .terminal = Se quita con `circolo trip drop`.
only_cars_are_offered = Solo se pueden ofrecer coches, y no el { $vehicle }: su dueño pasaría a organizar todo el viaje.
ask_an_admin_to_add_it = Pide a un administrador que lo añada al viaje.
trip_takes_no_offers = El { $trip } ya salió o está cancelado, y no admite más ofertas.
too_many_offers = Un viaje puede tener hasta { $most } ofertas pendientes.
car_is_the_last = El { $vehicle } es el único vehículo del { $trip }, y solo un organizador puede cancelar ese viaje.
car_ask_for_a_swap = Pide antes a un organizador que lo sustituya por otro.

vehicle_unknown = No existe el vehículo { $typed }.
vehicles_none_yet = El club aún no tiene vehículos: añade uno primero.
vehicles_of_the_club = El club tiene { $numbers }.
vehicles_are_listed = Mira los vehículos del club.
    .terminal = Mira los vehículos del club con `circolo vehicle list`.
vehicle_is_gone = El { $vehicle } se dio de baja.
vehicle_add_again = Añádelo otra vez, o elige otro.
vehicle_not_on_trip = El { $vehicle } no va en el viaje { $trip }.
vehicles_of_the_trip = Ese viaje lleva { $numbers }.
vehicle_under_way_and_next = El { $vehicle } está en camino: { $trips }. Después le toca el { $next }.
vehicle_stands_for = Si das solo su número, se usa el viaje { $trip }.
vehicle_under_way_only = El { $vehicle } está en camino en el { $trip }, y no tiene más viajes previstos.
vehicle_name_the_trip_under_way = Su dueño o un administrador puede añadir uno. El viaje que está en camino es el { $trip }.
    .terminal = Su dueño o un administrador puede añadir uno: `circolo trip add { $number } --at TIME`. Para el viaje que está en camino, añade --trip { $trip }.
vehicle_has_no_trip = El { $vehicle } no tiene viajes previstos.
vehicle_add_a_trip = Su dueño o un administrador puede añadir uno.
    .terminal = Su dueño o un administrador puede añadir uno: `circolo trip add { $number } --at TIME`. Para un viaje que ya salió, añade --trip ID.

vehicle_number_taken = Ya hay un vehículo con el número { $typed }.
vehicle_choose_another_number = Elige otro. Las mayúsculas y los espacios no cuentan.
vehicle_not_yours = { $task ->
       *[PutOnTrip] Solo el dueño del { $vehicle } o un administrador puede ponerlo en un viaje.
        [Offer] Solo el dueño del { $vehicle } o un administrador puede ofrecerlo o retirar la oferta.
        [Remove] Solo el dueño del { $vehicle } o un administrador puede darlo de baja.
        [Transfer] Solo el dueño del { $vehicle } o un administrador puede traspasarlo.
    }
vehicle_ask_its_owner = Pídeselo a uno de ellos, o añade un vehículo tuyo.
vehicle_removal_cancels = Al dar de baja el { $vehicle }, se cancela por falta de vehículo lo siguiente: { $trips }.
vehicle_removal_takes_seats = Al dar de baja el { $vehicle }, sus asientos se pierden en: { $trips }.
vehicle_more_trips = { $count ->
        [one] { $count } viaje más
       *[other] { $count } viajes más
    }
vehicle_still_booked = El { $vehicle } aún tiene { $count ->
        [one] { $count } reserva
       *[other] { $count } reservas
    } en el { $trip }.
vehicle_free_it_first = Cancela las reservas, o sustituye el vehículo por otro.
    .terminal = Cancela las reservas, o pásalas a otro vehículo con `circolo trip swap`.
