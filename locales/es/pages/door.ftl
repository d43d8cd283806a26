door_list_label = Lista de embarque
door_lists_label = Listas de embarque
back_to_the_trip = Volver al viaje
journey_out = Ida
journey_home = Vuelta
on_board_label = A bordo
missing_label = Faltan
not_back_label = Sin volver
absent_label = Ausente
absentees_label = Ausentes
everyone_label = Todos
owing_label = Deben
find_a_passenger = Buscar nombre
nobody_to_show = No hay nadie que mostrar.
ticked_but_not_booked = Con marca, pero ya sin reserva
in_another_vehicle = En { $vehicle }
did_not_ride_out = No vino a la ida
undo_mark = Deshacer
phone_someone = Llamar a { $name }, { $phone }
payer_owes = { $name } debe { $sum }
payer_is_owed = { $name } tiene { $sum } a favor
take_sum = Cobrar { $sum }
cash_was_taken = Cobrado: { $sum }
another_amount = Otra cantidad
cash_from = Efectivo de { $name }
write_a_plain_amount = Escribe la cantidad solo con cifras, como { $example }.

unsent_label = Sin enviar
deeds_unsent = { $count ->
        [0] Todo está guardado.
       *[other] { $count } sin enviar, a salvo en este teléfono.
    }
door_is_cut_off = Sin conexión: la lista es del { $at }.
deed_of_a_tick = { $present ->
        [true] { $passenger } está a bordo
        [false] { $passenger } está ausente
       *[other] { $passenger } está sin marcar
    }
deed_of_cash = { $name } pagó { $sum }
deed_of_undoing = { $name } no pagó { $sum }
deed_was_refused = No se guardó: { $deed }.
drop_the_deed = Descartar
door_has_news = Hay algo del embarque que debes revisar.
log_in_to_send = Entra como { $ids } para guardar { $count ->
        [one] { $count } marca o pago
       *[other] { $count } marcas o pagos
    } del embarque.
plain_http_limits = Esta dirección no tiene HTTPS, así que sin conexión la página no se abre ni se vuelve a cargar. Déjala abierta. Lo que marques se guarda igual en este teléfono, y se envía después.
browser_keeps_nothing = Este navegador no puede guardar la lista. Deja la página abierta hasta que todo esté guardado: si la vuelves a cargar, se pierde lo que esté sin enviar.
no_connection_title = Sin conexión
no_connection_note = Esto es lo que guardó tu teléfono.
as_it_was_at = Así estaban el { $at }.
ask_to_log_out = ¿Cerrar sesión y perder lo pendiente?
log_out_anyway = Sí, cerrar sesión
logout_loses_deeds = { $count ->
        [one] Queda { $count } marca o pago
       *[other] Quedan { $count } marcas o pagos
    } del embarque sin guardar. Al cerrar sesión se borra todo lo que el club tiene en este teléfono.
