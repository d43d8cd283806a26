currency_unknown = No existe la moneda { $typed }.
currency_spelling = Escribe sus tres letras según ISO 4217, como EUR, USD o MXN.
club_has_no_currency = El club aún no tiene moneda.
set_a_currency = Un administrador puede elegirla en los ajustes.
    .terminal = Un administrador puede elegirla, como en `circolo settings currency EUR`.
currency_is_fixed = La moneda no se puede cambiar, porque ya hay dinero anotado en { $currency }.
keep_the_currency = Sigue con esa moneda.
fares_are_in_the_currency = El viaje { $id } tiene tarifas en { $currency }.
clear_the_fares_first = Quita antes las tarifas del viaje { $id }.
    .terminal = Quítalas antes: `circolo trip edit { $id } --fare ""`.
child_age_impossible = { $typed } no puede ser la edad en que termina la tarifa de niño.
child_age_rule = Escribe un número del 1 al { $most }.
amount_unreadable = { $typed } no es una cantidad en { $currency }.
amount_negative = { $typed } es una cantidad negativa, y eso no se admite.
amount_two_ways = { $typed } se puede leer de dos formas: el signo puede separar miles o decimales.
amount_say_which = Escribe los miles sin separar, como en { $thousands }, y los decimales como en { $example }.
amount_too_exact = { $typed } tiene demasiados decimales: { $currency } { $decimals ->
        [0] no lleva ninguno
       *[other] lleva { $decimals }
    }.
amount_too_large = La cantidad máxima es { $most } { $currency }.
amount_spelling = Escríbela así: { $example }.
amount_is_zero = No se anota una cantidad de cero.
give_what_was_paid = Escribe la cantidad que se entregó.

fare_kind_unknown = No hay tarifa para { $typed }.
fare_given_twice = La tarifa { $kind } aparece dos veces.
give_each_fare_once = Indica cada tarifa una sola vez.
undated_has_no_fares = Un viaje sin fecha no puede tener tarifas.
unapproved_has_no_fares = Solo tienen tarifas los viajes que añade o aprueba un administrador.
add_it_then_ask_for_approval = Déjalo sin tarifas, y ponlas cuando un administrador haya aprobado el viaje.
copies_need_approval = Las copias no tienen tarifas hasta que un administrador apruebe cada una. Quien reserve antes viaja gratis.
bookings_keep_their_fares = { $count ->
        [one] La reserva que ya estaba hecha mantiene
       *[other] Las { $count } reservas que ya estaban hechas mantienen
    } el precio anterior.
those_taken_over_ride_free = Reservaron en un viaje sin fecha, así que no se les cobra.
price_part = { $is_own ->
        [true] { $sum } por { $passenger }
       *[false] { $sum } por { $passenger } (paga { $payer })
    }
price_of_party = { $is_waiting ->
        [true] Esperar no cuesta nada. Cuando haya asiento, costará { $sum }: { $parts }.
       *[false] Cuesta { $sum }: { $parts }.
    }
cancelling_is_free_until = { $is_past ->
        [true] Cancelar era gratis hasta el { $at }, así que habrá que pagar igual.
       *[false] Cancelar es gratis hasta el { $at }.
    }
fare_stays_due = En el { $trip }, cancelar era gratis hasta el { $at }, así que hay que pagar igual la tarifa de { $passenger }: { $sum }.

only_admin_keeps_cash = Solo un administrador lleva todo el libro de caja del club.
name_your_trip = Si organizas un viaje, indica cuál.
    .terminal = Si organizas un viaje, indícalo con --trip.
only_organiser_keeps_cash = Solo un organizador del viaje { $id } puede anotar su dinero.
unapproved_takes_no_money = El viaje { $id } no está aprobado, así que solo un administrador puede anotar su dinero.
ask_for_approval = Pide a un administrador que apruebe el viaje { $id }.
    .terminal = Un administrador puede aprobarlo con `circolo trip approve { $id }`.
statement_not_yours = Cada socio ve solo su extracto y el de las personas a su cargo.
balance_has_changed = Lo que debe { $name } ha cambiado desde que lo viste.
entry_unknown = No existe el movimiento { $id } en el libro de caja.
entries_are_listed = Mira el extracto.
    .terminal = Mira los movimientos con `circolo statement`.
nothing_to_waive = { $waived ->
        [true] La tarifa de la reserva { $id } ya está perdonada.
       *[false] Por la reserva { $id } no se cobra nada.
    }
entry_was_reversed = El movimiento { $id } ya se anuló, con el movimiento { $by }.
entry_is_not_reversed = El movimiento { $id } no es un pago, una devolución ni una tarifa perdonada, así que no se puede anular.
correct_it_otherwise = Perdona la tarifa que no deba cobrarse, o vuelve a anotar el dinero.
entry_text = { $kind ->
       *[Charge] Tarifa de { $passenger }
        [Release] Tarifa retirada de { $passenger }
        [Waiver] Tarifa perdonada de { $passenger }
        [Payment] Pago
        [Refund] Devolución
        [Reversal] Movimiento { $reversed } anulado
    }
entry_on_a_trip = { $what }, { $trip }
erased_with_a_balance = { $is_a_debt ->
        [true] Debía { $sum } al club.
       *[false] El club le debía { $sum }.
    } Eso queda en el libro de caja, a nombre de { $id }.
event_cash_entered = { $kind ->
       *[Payment] Se anotó un pago de { $sum } de { $name } (movimiento { $id }).
        [Refund] Se anotó una devolución de { $sum } a { $name } (movimiento { $id }).
        [Waiver] Se perdonó una tarifa de { $sum } a { $name } (movimiento { $id }).
        [Reversal] Se anuló un movimiento de { $sum } de { $name }, con el movimiento { $id }.
    }
notice_free_until_changed = Ahora cancelar es gratis hasta el { $at }.
too_many_entries_for_a_workbook = En una descarga caben hasta { $most } movimientos.
download_them_in_parts = Descárgalos viaje por viaje, o exporta el club.
