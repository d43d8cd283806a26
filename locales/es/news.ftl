notice_unknown = No tienes ningún aviso { $id }.
notices_are_listed = Mira tus avisos.
    .terminal = Puedes verlos con `circolo notices`.

only_admin_tells_the_club = Solo un administrador puede hacer un anuncio a todo el club.
only_organisers_see_hearers = Solo los administradores y los organizadores de su viaje pueden ver a quién le llegó un anuncio.
announcement_is_empty = El anuncio está en blanco.
write_the_announcement = Escribe lo que quieres contar.
too_many_announcements = Un socio puede hacer hasta { $most } anuncios al día.
announcement_unknown = No existe el anuncio { $id }.
announcement_not_yours = El anuncio { $id } es solo para los pasajeros de su viaje.
announcements_are_listed = Mira los anuncios.
    .terminal = Puedes verlos con `circolo announcements`.
announced_to_the_club = — { $name }, a todo el club
announced_to_passengers = — { $name }, a los pasajeros del { $trip }
announced_trip = Novedad en el programa: el { $trip }.
announced_trip_opens_later = Novedad en el programa: el { $trip }. Las reservas se abren el { $at }.
announced_opening = Ya se puede reservar para el { $trip }.
new_trip_is_announced = Se informó al club, con el anuncio { $id }.
new_trip_and_opening_announced = Se informó al club, con el anuncio { $id }, y se hará otra vez cuando se abran las reservas.
has_not_read_it = no lo ha leído

link_leads_nowhere = El enlace lleva a { $url }, que solo funciona en el equipo del servidor. Un administrador puede poner la dirección pública del club.
    .terminal = El enlace lleva a { $url }, que solo funciona en el equipo del servidor. Un administrador puede cambiarlo con `circolo settings public-url URL`.
share_heading = { $name }, { $at }
share_route = Ruta: { $route }
share_stop = Recogida: { $name }, { $at }
share_back = Vuelta: { $at }
share_cancelled = Este viaje está cancelado.
share_has_left = Este viaje ya salió.
share_opens = Las reservas se abren el { $at }:
share_closed = Las reservas están cerradas.
share_free = { $count ->
        [0] Está completo. Anótate en la lista de espera:
        [one] Queda { $count } asiento libre. Reserva aquí:
       *[other] Quedan { $count } asientos libres. Reserva aquí:
    }

feed_unknown = Esta dirección no es de ningún calendario del club, o ya se cambió por otra.
get_a_new_feed = Entra y pide la dirección de tu calendario.
feed_place = { $passenger }: { $place }
