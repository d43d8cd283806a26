trip_unknown = No existe el viaje { $id }.
trips_are_listed = Mira la lista de viajes.
    .terminal = Mira los viajes con `circolo trip list`.
trip_taken_over = El viaje { $id } no tenía fecha, y pasó a formar parte del viaje { $heir }.
trip_use_the_heir = Usa el viaje { $heir }.
ride_not_named = Falta indicar un vehículo o un viaje.
ride_name_one = Indica uno de los dos.
trip_not_yours = { $task ->
       *[Edit] Solo un organizador del viaje { $id } puede editarlo.
        [Extend] Solo un organizador del viaje { $id } puede ampliarlo.
        [Cancel] Solo un organizador del viaje { $id } puede cancelarlo.
        [Swap] Solo un organizador del viaje { $id } puede sustituir sus vehículos.
        [Drop] Solo un organizador del viaje { $id } puede quitar de él el vehículo de otra persona.
        [Copy] Solo un organizador del viaje { $id } puede copiarlo.
        [Reopen] Solo un organizador del viaje { $id } puede reabrirlo.
        [Admit] Solo un organizador del viaje { $id } puede dar asiento fuera de turno.
        [NameOrganisers] Solo un organizador del viaje { $id } puede cambiar sus organizadores.
        [Announce] Solo un organizador del viaje { $id } puede hacer un anuncio a sus pasajeros.
        [SeeMail] Solo un organizador del viaje { $id } puede ver su correo.
        [ChangeAfterLeaving] El viaje { $id } ya salió, y solo un organizador puede cambiarlo.
    }
trip_ask_an_organiser = Pídeselo a uno de sus organizadores, o a un administrador.
trip_is_cancelled = El viaje { $id } está cancelado.
trips_ahead_are_listed = Mira los próximos viajes.
    .terminal = Mira los próximos viajes con `circolo trip list`.

consent_more = Lo mismo pasa con { $count } más.
consent_agree = Aún no ha cambiado nada. Acéptalo para seguir.
stale_look_again = No se cambió nada. Vuelve a mirar y decide.
stale_trip = El viaje cambió mientras tanto: ahora es el { $trip }.
stale_trip_and_vehicles = El viaje cambió mientras tanto: ahora es el { $trip }, con { $numbers }.
stale_particulars = Mientras tanto, alguien cambió { $changed } del { $trip }.
stale_more_bookings = Mientras tanto reservó más gente: el { $trip } tiene ahora { $count ->
        [one] { $count } reserva
       *[other] { $count } reservas
    }.

trip_needs_a_vehicle = Un viaje necesita un vehículo.
trip_name_a_vehicle = Indica al menos uno.
trip_most_vehicles = Un viaje puede tener hasta { $most } vehículos.
trip_add_a_second = Añade un segundo viaje.
trip_clash = El { $vehicle } sale también en el viaje { $trip } a esa misma hora.
trip_cannot_leave_again = El viaje { $id } no puede volver a salir: el { $vehicle } se dio de baja después de la salida.
trip_swap_first = Sustituye antes ese vehículo por otro, o añade un viaje nuevo.
trip_time_is_past = Esa fecha ya pasó: { $time }.
trip_choose_a_later_time = Elige una posterior. En { $zone } ya es { $now }.

joining_twice = El { $vehicle } ya va en el viaje.
joining_name_once = Indica cada vehículo una sola vez.
joining_bookings = { $seated ->
        [one] { $seated } reserva
       *[other] { $seated } reservas
    }
joining_brings = { $waiting ->
        [0] El { $vehicle } deja su viaje sin fecha, el { $undated }, y trae a este { joining_bookings }.
       *[other] El { $vehicle } deja su viaje sin fecha, el { $undated }, y trae a este { joining_bookings } y { $waiting } en lista de espera.
    }
joining_takes_over = { $waiting ->
        [0] El viaje { $trip } recibe { joining_bookings } del viaje sin fecha del { $vehicle }.
       *[other] El viaje { $trip } recibe { joining_bookings } y { $waiting } en lista de espera del viaje sin fecha del { $vehicle }.
    }
joining_line_too_long = En una lista de espera caben { $most } pasajeros, y con los de los viajes sin fecha esta tendría { $count }.
joining_keep_apart = Pon los vehículos en viajes distintos, o añade más asientos.

swap_outdated = El viaje o sus reservas cambiaron después de mostrarte la sustitución, así que no se hizo.
swap_start_again = Empieza otra vez para ver quién cambiaría de asiento ahora.
swap_same_seats = { $count ->
        [one] { $count } pasajero tiene
       *[other] { $count } pasajeros tienen
    } el mismo asiento en { $number }.
swap_party_too_large = El grupo de { $first } ({ $count } pasajeros) es mayor que el total de asientos, así que se divide.
swap_party_waits = El grupo de { $first } ({ $count } pasajeros) no cabe, y pasa entero a la lista de espera.
swap_party_split = El grupo de { $first } ({ $count } pasajeros) no cabe en un solo vehículo, y se divide.
drop_of_the_last = El { $vehicle } es el único vehículo del viaje { $id }.
drop_swap_or_cancel = Un organizador puede sustituirlo por otro, o cancelar el viaje.

trip_is_not_cancelled = El viaje { $id } no está cancelado.
trip_lost_its_vehicles = No se puede reabrir el viaje { $id }: sus vehículos se dieron de baja.
trip_add_anew = Añade un viaje nuevo.
reopened_without_vehicle = El { $vehicle } se dio de baja mientras tanto, y se quita del viaje.
reopened_without = La reserva de { $passenger } sigue cancelada, porque { $leaver } ha dejado el club.

too_many_organisers = Se pueden nombrar hasta { $most } organizadores por viaje.
remove_an_organiser = Quita antes uno.
organises_as_admin = { $name } lo sigue organizando, porque los administradores organizan todos los viajes.
organises_as_owner = { $name } lo sigue organizando, porque tiene a su nombre { $vehicles }. Para que deje de hacerlo, traspasa el vehículo.
    .terminal = { $name } lo sigue organizando, porque tiene a su nombre { $vehicles }. Para que deje de hacerlo, usa `circolo vehicle transfer`.
still_organises = { $name } aún organiza { $count ->
        [one] el viaje
       *[other] los viajes
    } { $trips }.
