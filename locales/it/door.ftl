counted_present = { $leg ->
       *[Out] a bordo
        [Home] a bordo al ritorno
    }
counted_absent = { $leg ->
       *[Out] assente
        [Home] assente al ritorno
    }
counted_not_yet = { $leg ->
       *[Out] da contare
        [Home] da contare al ritorno
    }
deed_checked = { $passenger } risulta { $count }.
door_not_yours = L'appello lo fa solo un organizzatore della gita { $id }, o il proprietario di quel mezzo.
has_no_seat_to_tick = { $is_waiting ->
        [true] { $passenger } è in lista d'attesa, e non ha un posto.
       *[false] Quella prenotazione di { $passenger } è annullata.
    }
give_them_a_seat_first = Prima deve avere un posto.
ticked_without_a_seat = { $passenger } ha la spunta, ma ha perso o lasciato il posto. La spunta resta.
ticked_at_another_door = { $passenger } ha già la spunta di un altro appello, quindi non risulta assente.
too_many_acts = Una richiesta può contenere al massimo { $most } operazioni.
send_them_in_parts = Mandale in più volte.
door_key_impossible = La chiave di un'operazione ha da 1 a { $most } byte.
