not_a_club_address = { $typed } no es la dirección del servidor de un club.
club_address_has_a_login = La dirección de un club no puede llevar usuario ni contraseña.
give_the_clubs_address = Indica en --club la dirección que abre el club en un navegador, como https://club.example.org.
plain_http_refused = { $url } es HTTP simple, así que tu contraseña y tu sesión viajarían sin cifrar.
use_https_or_allow_http = Usa su dirección https:// o, en una red de confianza, añade --allow-http.
needs_the_file = Esto funciona con el propio archivo del club, no a través de su servidor en { $url }.
run_it_at_the_file = Ejecútalo en el equipo que tiene el archivo, sin --club.

server_unreachable = No se puede conectar con el servidor del club en { $url }: { $cause }.
check_address_and_connection = Revisa la dirección y tu conexión, y prueba otra vez.
server_is_silent = El servidor del club en { $url } no respondió a tiempo.
server_is_away = No se puede conectar con el servidor del club en { $url }: su proxy responde con el código { $status }.
try_later_or_tell = Prueba más tarde, o avisa a quien se ocupa del servidor del club.
certificate_refused = Este equipo no confía en el certificado de { $url }: { $cause }.
tell_about_the_certificate = Revisa la dirección y el reloj de este equipo, o avisa a quien se ocupa del servidor del club.
tls_failed = No se puede abrir una conexión segura con { $url }: { $cause }.
change_may_be_made = No se sabe si el cambio llegó a hacerse. Míralo antes de repetirlo.
too_long_to_send = Eso es demasiado largo para enviarlo al servidor del club.
list_changed = La lista cambió mientras se enviaba, así que está incompleta.

server_is_foreign = { $url } no es un servidor de circolo: responde de otra manera, con el código { $status }.
server_speaks_no_http = { $url } no es un servidor de circolo: no responde en HTTP.
server_redirects = { $url } no es un servidor de circolo: redirige a { $to }.
redirects_are_not_followed = Una sesión nunca sigue una redirección. Si el club se ha mudado, indica en --club su nueva dirección.
server_is_older = El circolo de { $url } es más antiguo que este, y no se puede usar desde una terminal.
ask_for_an_upgrade = Pide a quien lo organiza que lo actualice. Mientras tanto, ábrelo en un navegador.
reply_unreadable = No se puede leer la respuesta de { $url }.
upgrade_this_program = Si el servidor es más nuevo, actualiza este circolo.
