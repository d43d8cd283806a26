mail_is_off = Este club no envía correo.
turn_mail_on = Un administrador puede activarlo en los ajustes.
    .terminal = Un administrador puede activarlo con `circolo settings mail-from ADDRESS`.
mail_has_no_links = Hasta que se ponga la dirección pública (public-url), los mensajes no llevan enlaces: ni al viaje, ni para cambiar la contraseña, ni para dejar de recibirlos.
not_a_mail_rate = { $typed } no es un número de mensajes.
mail_rate_rule = Escribe un número entero del 1 al { $most }.
no_such_mail_choice = { $typed } no es una de las opciones de correo.
only_admin_chooses_for_others = Solo un administrador puede ver o elegir qué correo recibe otro socio.
only_admin_lists_mail = Solo un administrador puede ver todo el correo del club. Un organizador puede ver el de su viaje.
only_admin_sends_mail = Solo un administrador puede probar el correo o reintentar un envío.
you_have_no_address = El club no tiene tu dirección de correo.
give_your_address = Añádela a tus datos.
    .terminal = Añádela con `circolo member edit --email ADDRESS`.
asked_for_too_many = El club envía a cada socio hasta { $most } mensajes como este por hora.
try_in_an_hour = Busca el último, también en el correo no deseado, o prueba otra vez dentro de una hora.
ask_an_admin_for_a_code = Pide un código a un administrador.
address_needs_password = Como el club envía correo, para cambiar tu dirección tienes que dar tu contraseña y confirmarlo desde la dirección nueva.
change_address_apart = Cámbiala aparte, con tu contraseña.
address_code_unknown = Este código no confirma ninguna dirección. Puede que haya caducado, o que haya otro más nuevo.
ask_for_the_address_again = Pide otra vez el cambio de dirección.
unsubscribe_link_unknown = Este enlace ya no funciona.
choose_mail_under_me = Entra y elige tu correo en «Yo».

mail_status = { $status ->
       *[Waiting] pendiente
        [Sent] enviado
        [Failed] falló
        [NoAddress] no tiene dirección de correo
        [Declined] prefirió no recibirlo
        [OverLimit] sin enviar, porque un mismo socio generó demasiados
        [Stale] sin enviar, porque ya no estaba al día
    }
outcome_for_a_guardian = su tutor: { $outcome }
mail_status_with_error = { $told }: { $error }

mail_greeting = Hola, { $name }:
mail_confirmation_text = Te confirmamos lo que hiciste en el { $trip }.
mail_reminder_subject = Recordatorio: { $trip }, { $at }
mail_reminder_text = El { $trip } sale { $is_today ->
        [true] hoy
       *[false] mañana
    }.
mail_your_places = { $count ->
        [one] Tu reserva:
       *[other] Tus reservas:
    }
mail_place = { $passenger }: { $place }; sube { $pick_up }
mail_more_places = Y { $count } más.
mail_owes = { $is_own ->
        [true] En total debes { $sum } al club.
       *[false] En total, { $name } debe { $sum } al club.
    }
mail_open_the_trip = Abrir el viaje
mail_open_the_game = Abrir la partida
mail_open_it = Abrir el anuncio
mail_password_subject = Elige una contraseña nueva
mail_password_text = Alguien pidió una contraseña nueva para tu usuario, { $id }. Si no fuiste tú, no hagas nada: tu contraseña sigue igual. El código de abajo sirve una sola vez, durante una hora.
mail_password_link = Elegir una contraseña nueva
mail_address_subject = Confirma tu dirección de correo
mail_address_text = El socio con el usuario { $id } pidió recibir el correo del club en { $address }. Si no eres tú, no hagas nada. El código de abajo sirve durante un día.
mail_address_link = Confirmar esta dirección
mail_link = { $label }: { $url }
mail_code = Tu código: { $code }
mail_test_subject = Una prueba de circolo
mail_test_text = El correo del club funciona.
mail_footer = Recibes esto porque eres parte del club. { $has_pages ->
        [true] Para recibir solo los cambios, o ningún correo, entra y mira en «Yo».
       *[false] Para recibir solo los cambios, o ningún correo, díselo a un administrador.
    }
mail_unsubscribe = No recibir más correo del club

unsubscribe_question = ¿Dejar de recibir todo el correo del club? No te escribiremos ni siquiera si se cancela un viaje tuyo.
unsubscribed = Ya no recibirás correo del club. Si quieres volver a recibirlo, entra y mira en «Yo».
confirm_address_question = ¿Quieres recibir el correo del club en { $address }?
address_confirmed = Ahora recibirás el correo del club en { $address }.
go_to_the_club = Ir al club

mail_url_unset = No hay ningún servidor de correo configurado.
set_the_mail_url = Define CIRCOLO_MAIL_URL, como smtps://usuario:clave@smtp.example.org.
mail_url_unreadable = No se entiende CIRCOLO_MAIL_URL: { $fault ->
       *[Scheme] debe empezar por smtps:// o smtp://
        [Host] no indica ningún servidor
        [Port] su puerto no es un número del 1 al 65535
        [Login] tiene un usuario sin contraseña, o que no está en UTF-8
        [Rest] tras el servidor solo puede ir ?timeout=SEGUNDOS, de 1 a 600
    }.
write_the_mail_url = Escríbela como smtps://usuario:clave@smtp.example.org. En el usuario y la contraseña, pon %40 en vez de @ y %25 en vez de %.
smtp_failed = { $stage ->
       *[Connect] No se pudo conectar con el servidor de correo { $server }
        [Secure] No se pudo abrir una conexión segura con el servidor de correo { $server }
        [LogIn] El servidor de correo { $server } no aceptó el usuario y la contraseña
        [Sender] El servidor de correo { $server } no aceptó la dirección del remitente
        [Recipient] El servidor de correo { $server } no aceptó la dirección del destinatario
        [Message] El servidor de correo { $server } no aceptó el mensaje
    }: { $cause }
smtp_advice = { $stage ->
       *[Connect] Revisa el servidor y el puerto en CIRCOLO_MAIL_URL. smtps:// suele usar el puerto 465, y smtp:// el 587.
        [Secure] Comprueba que el nombre del servidor es el de su certificado, y que smtps:// o smtp:// corresponde al puerto.
        [LogIn] Revisa el usuario y la contraseña en CIRCOLO_MAIL_URL. Algunos proveedores piden una contraseña especial para programas.
        [Sender] Comprueba que CIRCOLO_MAIL_URL lleva usuario y contraseña, y que puede enviar desde la dirección del ajuste mail-from.
        [Recipient] Revisa la dirección, y comprueba que CIRCOLO_MAIL_URL lleva usuario y contraseña.
        [Message] Prueba más tarde, o pregunta a quien se ocupa del servidor de correo.
    }
smtp_timed_out = no respondió en { $seconds } s
smtp_offers_no_tls = no ofrece STARTTLS, y a otro equipo no se envía nada sin cifrar
smtp_takes_only_ascii = no admite direcciones con tildes, eñes u otros alfabetos
mail_address_unfit = La dirección { $address } no sirve para enviar ni recibir correo.
cannot_lock_the_outbox = No se pudo bloquear la bandeja de salida
mail_waits_for_a_server = El correo está activado, pero falta CIRCOLO_MAIL_URL, así que los mensajes esperan en la bandeja de salida.
