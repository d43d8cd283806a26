ask_to_remove_member = ¿Dar de baja a { $name } y liberar sus asientos?
removed_member = Se dio de baja a { $name } ({ $id }).
resigned_games = { $games ->
        [one] Se abandonó { $games } partida en curso
       *[other] Se abandonaron { $games } partidas en curso
    }.
heir_owns = { $heir } se queda con { $vehicles }.
restored_member = { $name } ({ $id }) vuelve a ser parte del club. No recupera los asientos ni los vehículos que dejó.
nobody_was_removed = No se ha dado de baja a nadie.
ask_to_erase_member = ¿Borrar a { $name } ({ $id })? Se borran su usuario, su nombre, sus datos y los nombres de sus invitados, y sus asientos quedan libres. No se puede deshacer, y sus datos seguirán en las copias de seguridad.
erased_member = Se borró al socio. Lo que hizo sigue contando, a nombre de { $name } ({ $id }).
erasure_changed_bookings = { $count } { $count ->
        [one] reserva se canceló o recibió
       *[other] reservas se cancelaron o recibieron
    } un asiento que quedó libre.
erasure_passed_vehicles_on = { $count } { $count ->
        [one] vehículo pasó
       *[other] vehículos pasaron
    } a un administrador.

data_joined = En el club desde el { $at }.
data_access = { $has_password ->
        [true] Tiene contraseña, de la que el club solo guarda una huella cifrada
       *[false] No tiene contraseña
    }{ $has_code ->
        [true] ; un código sin usar
       *[false] {""}
    }; { $logins } { $logins ->
        [one] sesión abierta
       *[other] sesiones abiertas
    }.
data_dependants = Tiene a su cargo a { $ids }.
data_board_revision = Guardó la versión { $revision } del tablero { $board } el { $at }.
data_bookings = Reservas
data_notices = Avisos
data_announcements = Anuncios
data_mail = Correo
data_has_a_feed = Tiene una dirección de calendario.
data_vehicles = Sus vehículos
data_trips = Viajes que organiza
data_games = Partidas
data_tournaments = Torneos
data_results = Resultados
data_log = Registro

column_named_organiser = Organizador
column_owns = Vehículos
only_admins_organise = Este viaje lo organizan solo los administradores.
trip_approval = Los organizadores del { $trip } { $approved ->
        [true] ahora ven
       *[false] ya no ven
    } los teléfonos de los pasajeros.
vehicle_transferred = { $number } ahora es de { $name } ({ $id }).
ask_new_owner = Nuevo dueño
ask_organiser_to_add = Nuevo organizador (Enter para ninguno)
ask_organiser_to_remove = Socio que quitar (Enter para ninguno)
ask_to_approve = { $approved ->
        [true] Sus organizadores ven los teléfonos de los pasajeros. ¿Dejar de mostrárselos?
       *[false] ¿Dejar que sus organizadores vean los teléfonos de los pasajeros?
    }
