queue_name = { $queue ->
       *[Requests] peticiones
        [Changes] peticiones de cambio
        [Logins] peticiones para entrar
        [Hints] pistas
        [Tournaments] peticiones de torneo
        [Backups] copias de seguridad
        [Lists] listas largas
        [Replies] respuestas
        [LargeReplies] respuestas grandes
        [Streams] páginas abiertas
    }
queue_full = El servidor tiene demasiadas { queue_name } en espera.
try_again_soon = Prueba otra vez en un momento. No se cambió nada.
too_many_of_yours = Tienes demasiadas { queue_name } a la vez.
let_them_finish = Deja que terminen y prueba otra vez.
address_must_wait = Hubo demasiados intentos fallidos desde tu conexión: para el siguiente hay que esperar { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
wait_then_try = Espera y prueba otra vez.

other_host = Este servidor solo responde a localhost, y la petición va dirigida a otro nombre.
open_the_printed_address = Abre la dirección que mostró. Si está detrás de un proxy, hay que indicárselo al arrancarlo.
    .terminal = Abre la dirección que mostró. Si está detrás de un proxy, arráncalo con `--behind-proxy`.
other_site = Una página de otro sitio no puede cambiar nada aquí.
use_the_clubs_pages = Usa las páginas del club.
other_member = Ahora la sesión abierta aquí es la de { $member }.
load_the_page_again = No se cambió nada. Vuelve a cargar la página.
bad_key = Una Idempotency-Key tiene de 1 a { $most } caracteres ASCII.
use_a_random_key = Usa una al azar, como un UUID.
no_such_route = No hay nada en esta dirección.
wrong_method = Esta dirección no admite ese método.
see_the_routes = En /api/openapi.json están todas las rutas.
page_out_of_range = En una lista, limit va de 1 a { $rows }, y offset llega hasta { $skipped }.
narrow_the_list = Acorta la lista con un filtro, o pídela entera con all=true.
change_was_made = El cambio sí se hizo. Mira el resultado dentro de un momento.
check_the_name_or_number = Revisa el nombre o el número.
check_what_you_asked = Revisa lo que pediste y prueba otra vez.

body_too_large = El cuerpo de esta petición puede tener hasta { $most } bytes.
send_less = Envía menos cada vez.
body_not_json = El cuerpo de la petición debe ser JSON.
send_it_as_json = Envíalo con la cabecera Content-Type: application/json.
unreadable_part = No se puede leer { $part ->
       *[Body] el cuerpo
        [Path] la ruta
        [Query] la consulta
    } de la petición
request_cut_short = { unreadable_part }: llegó a medias.
request_not_an_object = { unreadable_part }: no es un objeto JSON en UTF-8.
request_bad_json = { unreadable_part }: el JSON tiene un error en la línea { $line }.
request_malformed = { unreadable_part }: su formato no es correcto.
field_missing = { unreadable_part }: falta { $field }.
field_unknown = { unreadable_part }: { $field } no es uno de sus campos.
field_twice = { unreadable_part }: { $field } aparece dos veces.
field_not_among = { unreadable_part }: { $field } debe ser { $choices }.
field_of_wrong_kind = { unreadable_part }: { $field } debe ser { $kind ->
        [Count] un número entero, ni negativo ni demasiado grande
        [Whole] un número entero
        [Text] un texto
        [Truth] true o false
        [List] una lista
        [Object] un objeto
        [Move] una jugada en texto, o el número de una pieza
        [Stop] una lista de paradas, cada una como "06:45 Estación" o como un objeto con "at" y "name"
        [TruthOrBooking] true, false o el número de una reserva
       *[AsDescribed] como lo describe /api/openapi.json
    }.
correct_it = Corrígelo y prueba otra vez.

cannot_start_the_server = No se puede arrancar el servidor
cannot_start_a_thread = No se puede iniciar un hilo
cannot_catch_ctrl_c = No se puede capturar Ctrl-C
cannot_listen = No se puede escuchar en { $address }: { $cause }.
