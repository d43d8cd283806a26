column_number = N.º
notices_unread = Sin leer
notices_text = Aviso
notices_none = No tienes avisos.
notices_none_unread = No tienes avisos sin leer.
notices_left_unread = { $count ->
        [0] Ya no quedan avisos sin leer.
        [one] Queda { $count } aviso sin leer.
       *[other] Quedan { $count } avisos sin leer.
    }
ask_dismiss_notices = ¿Marcarlos como leídos?

announcements_text = Anuncio
announcements_none = No hay anuncios.
announcement_heading = { $kind ->
        [Passengers] Anuncio { $id }, a los pasajeros de un viaje, { $at }
       *[Club] Anuncio { $id }, a todo el club, { $at }
    }
announcement_told = Es para { $told } { $told ->
        [one] socio
       *[other] socios
    }. Lo han leído: { $read }.
announcement_mail = Correos enviados: { $sent }. Pendientes: { $waiting }. Fallidos: { $failed }.
announcement_unreached = Socios a los que no llegó: { $unreached }. Para ver sus teléfonos: `circolo announcements { $id } --unreached`.
announcement_repeated = Acabas de anunciar esto mismo, así que no se repite.
unreached_why = Por qué
everyone_is_reached = No queda nadie a quien llamar.
ask_announcement = Qué quieres decirles
ask_which_announcement = Número del anuncio

feed_advice = Suscríbete a esta dirección en tu programa de calendario. Cualquiera que la tenga puede ver tus viajes.
ask_replace_feed = ¿Cambiar la dirección de tu calendario? Los que usan la actual dejarán de funcionar.

mail_column_to = Para
mail_column_subject = Asunto
mail_column_outcome = Estado
mail_none = No hay mensajes que mostrar.
mail_round = Correos enviados: { $sent }. Pendientes: { $waiting }. Fallidos: { $failed }.
mail_paused = El club ya envió todo lo que puede en una hora. Eso se cambia con el ajuste mail-per-hour.
mail_busy = Otro programa ya está enviando la bandeja de salida, así que este no envió nada.
mail_not_taken = Para { $address }: { $problem }
mail_test_sent = El servidor de correo aceptó un mensaje de prueba para { $address }.
mail_test_queued = Hay un mensaje de prueba para ti en la bandeja de salida.
mail_retried = { $count } { $count ->
        [one] mensaje listo
       *[other] mensajes listos
    } para enviar.
mail_choice_is = { $choice ->
       *[All] { $name } recibe todo el correo del club.
        [Changes] { $name } solo recibe correo sobre los cambios de sus asientos y viajes.
        [None] { $name } no recibe correo, salvo los códigos que pida.
    }
mail_goes_to = Se envía a { $address }.
mail_goes_nowhere = El club no tiene su dirección de correo.
mail_awaits_confirmation = Va un código en camino a { $address }. Abre su enlace, o ejecuta `circolo mail confirm CODE`.
forgotten_code_mailed = Si el club tiene el correo de { $id }, ya va un código en camino. Antes de una hora, abre su enlace o ejecuta `circolo login ID --code`.
ask_mail_choice = Qué correo recibir
ask_id_or_address = Usuario o correo

menu_news = Noticias
menu_news_unread = Noticias ({ $count } sin leer)
menu_unread_notices = Avisos sin leer
menu_all_notices = Todos los avisos
menu_announcements = Anuncios
menu_show_announcement = Ver un anuncio
menu_tell_the_club = Anunciar al club
menu_tell_passengers = Anunciar a los pasajeros
menu_add_and_announce = Añadir viaje y anunciarlo
menu_share_a_trip = Compartir viaje
menu_calendar_feed = Dirección de mi calendario
menu_replace_feed = Cambiar esa dirección
menu_mail = Correo
menu_choose_mail = Qué correo recibir
menu_confirm_address = Confirmar mi correo
menu_forgot_password = Olvidé mi contraseña
menu_list_mail = Bandeja de salida
menu_unreached = A quién llamar
menu_send_mail = Enviar ya
menu_test_mail = Enviar prueba
