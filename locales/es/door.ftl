counted_present = { $leg ->
       *[Out] a bordo
        [Home] a bordo para la vuelta
    }
counted_absent = { $leg ->
       *[Out] ausente
        [Home] ausente en la vuelta
    }
counted_not_yet = { $leg ->
       *[Out] sin marcar
        [Home] sin marcar para la vuelta
    }
deed_checked = { $passenger } figura { $count }.
door_not_yours = Solo puede pasar lista un organizador del viaje { $id } o el dueño de ese vehículo.
has_no_seat_to_tick = { $is_waiting ->
        [true] { $passenger } está en espera y no tiene asiento.
       *[false] Esa reserva de { $passenger } está cancelada.
    }
give_them_a_seat_first = Dale antes un asiento.
ticked_without_a_seat = Se marcó a { $passenger }, pero ha perdido o dejado su asiento. La marca se conserva.
ticked_at_another_door = Ya se marcó a { $passenger } en otra puerta, así que no queda como ausente.
too_many_acts = En una petición caben hasta { $most } acciones.
send_them_in_parts = Envíalas por partes.
door_key_impossible = La clave de una acción tiene de 1 a { $most } bytes.
