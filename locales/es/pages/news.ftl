about_notices = Cuando otra persona reserve, cambie o cancele tu asiento, o haga un anuncio, te avisaremos aquí.
unread_label = Sin leer
unread_count = , { $count } sin leer
more_unread = { $count } más
open_notice_label = Abrir
urgent_label = Asiento perdido
dismiss_all_label = Todo leído

news_label = Noticias
announcements_label = Anuncios
announcement_label = Anuncio
announce_label = Anunciar
tell_the_club = Anunciar al club
tell_the_passengers = Anunciar a los pasajeros
announce_the_trip = Anunciarlo al club, ahora y al abrirse las reservas
who_gets_an_announcement = { $of_trip ->
        [true] Todos los que tienen asiento o están en espera reciben
       *[false] Todos los socios reciben
    } { $mail ->
        [true] un aviso, y un correo si no eligieron otra cosa.
       *[false] un aviso.
    } No se puede retirar.
announcement_is_made = { $repeated ->
        [true] Acabas de anunciar esto mismo, así que no se repite.
       *[false] Anuncio publicado.
    }
nothing_is_announced = No hay anuncios.
open_its_trip = Abrir el viaje
who_has_heard = Quién lo sabe
have_read_label = Lo leyeron
some_of_all = { $some } de { $all }
mail_sent_label = Correo enviado
mail_waiting_label = Correo pendiente
mail_failed_label = Correo fallido
not_reached_label = No les llegó
who_was_not_reached = A quién no le llegó
nobody_to_ring = No queda nadie a quien llamar.
look_again_label = Actualizar

share_label = Compartir
share_this_trip = Compartir este viaje
text_to_share = Para un grupo de chat
copy_text_label = Copiar
copy_outcome = { $copied ->
        [true] Copiado.
       *[false] El texto está seleccionado. Cópialo desde ahí.
    }
subscribe_to_my_trips = Suscribirme a mis viajes
about_the_feed = Tu calendario mostrará tus viajes y los de las personas a tu cargo, siempre al día. Cualquiera que tenga esta dirección puede verlos.
feed_address_label = La dirección de tu calendario
open_in_my_calendar = Abrir en mi calendario
replace_the_address = Cambiar la dirección
replacing_ends_the_feed = Los calendarios que usan la dirección actual dejarán de seguir tus viajes.

mail_label = Correo
every_message_label = Todos los mensajes
nothing_was_mailed = No se ha enviado ningún correo.
retry_mail_label = Reintentar ahora
test_mail_label = Enviarme una prueba
messages_are_due = { $count } { $count ->
        [one] mensaje listo
       *[other] mensajes listos
    } para enviar.
test_is_in_the_outbox = Hay una prueba en la bandeja de salida. Vuelve a mirar en un momento.
mail_from_label = Enviar correo desde
mail_from_help = Al poner una dirección se activa el correo. Quien se ocupa del servidor debe indicarle además un servidor de correo.
mail_rate_label = Máximo de mensajes por hora
which_mail_label = Qué correo recibir
mail_choice_label = { $choice ->
       *[all] Todo: también confirmaciones, recordatorios y anuncios
        [changes] Solo los cambios de asientos y viajes
        [none] Ninguno
    }
save_the_choice = Guardar
the_choice_is_saved = Preferencia guardada.
mail_goes_to_address = El correo se envía a { $address }.
mail_has_no_address = No hay ninguna dirección a la que enviar correo.
change_my_address = Cambiar mi correo
address_changes_under_mail = Se cambia en «Correo», en tu propia página, con tu contraseña.
look_in_your_mail = Mira tu correo
address_awaits_its_link = Va un enlace en camino a { $address }. La dirección cambiará cuando lo abras.
