seat_holder = Reservado para { $passenger }.
cancel_this_booking = ¿Cancelar esta reserva?
loss_of_seat = { $passenger } deja el asiento { $seat } de { $vehicle }.
leave_the_waiting_list = ¿Salir de la lista de espera?
loss_of_place = { $passenger } deja su puesto en la lista.
leave_the_list = Salir de la lista
moved_label = Asiento cambiado
moving_displaces = Si pasas ahí a { $mover }, se cancela la reserva de { $holder }.
ask_to_replace_passenger = ¿Sustituir a { $holder }?
replace_label = Sustituir
exchange_explained = Al intercambiar, { $mover } pasa al { $new_seat } de { $new_vehicle }, y { $holder } al { $old_seat } de { $old_vehicle }.
taken_seat_title = El asiento { $seat } de { $vehicle } está ocupado
exchange_seats_label = Intercambiar
seats_exchanged_label = Asientos intercambiados
replace_passenger = Sustituir a { $holder }
gift_displaces = Se cancelará la reserva de { $passenger }.
about_a_full_trip = El viaje está completo.
own_place = Ya tienes el { $place }.
wait_if_full_label = Si no hay sitio, pasar a la lista de espera
give_the_seat = Dar el asiento
join_label = Anotarse
book_label = Reservar
ask_to_book_anyway = ¿Reservar de todos modos?
book_anyway = Sí, reservar
party_is_kept = Los nombres de tu grupo siguen escritos abajo.
on_the_waiting_list = En lista de espera
booked_label = Reserva hecha
passenger_has_place = { $passenger } tiene el { $place }.
replaced_booking_cancelled = Se canceló la reserva de { $passenger }.
no_own_bookings = No tienes reservas. Elige un viaje y toca un asiento libre.
only_bookings_ahead = Solo las próximas
past_and_cancelled_too = También pasadas y canceladas
place_badge = { CAPITALISED($place) }
cancel_label = Cancelar
history_entry_in_detail = { $at }: { history_deed } ({ $detail })
history_entry = { $at }: { history_deed }
history_deed = { $action ->
       *[booked] { $by } hizo la reserva
        [queued] { $by } la puso en espera
        [seated] { $by } le dio asiento
        [moved] { $by } cambió el asiento
        [unseated] { $by } la dejó sin asiento
        [transferred] { $by } la trasladó
        [cancelled] { $by } la canceló
        [amended] { $by } la cambió
        [restored] { $by } la recuperó
        [checked] { $by } pasó lista
    }
remove_this_passenger = Quitar a este pasajero
my_whole_family = Toda mi familia
who_rides = ¿Quién viaja?
myself_as_passenger = { $name } (yo)
add_a_guest = Añadir invitado
guests_name_label = Nombre del invitado
add_a_member = Añadir socio
about_parties = Si se puede, el grupo se sienta junto.
blank_passenger_hint = Escríbelo, o quita esa línea.
blank_guest = Falta el nombre de un invitado.
blank_member = Falta el nombre de un socio.
nobody_is_riding = No has dicho quién viaja.
nobody_is_riding_hint = Marca o añade a la persona que usará el asiento.
the_whole_party = Todo el grupo: { $names }
getting_on_at = Dónde subir
stop_choice = { $time } { $place }
add_a_note = Nota para los organizadores
note_label = Nota para los organizadores
note_help = Por ejemplo, «silla de ruedas» o «solo la vuelta».
quoted_note = Nota: { $note }
change_label = Cambiar
amend_label = { $stops ->
        [true] Cambiar la parada o la nota
       *[false] Nota para los organizadores
    }
amend_title = La reserva de { $passenger }
booking_is_saved = Reserva guardada
seat_out_of_turn = Dar asiento fuera de turno
about_admitting = { $passenger } recibe este asiento, aunque haya gente delante en la lista.
seated_label = Ya tiene asiento
