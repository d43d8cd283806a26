trip_fares = El asiento cuesta { $fares }.
fare_for_most = { $has_others ->
        [true] { $sum } para socios
       *[false] { $sum }
    }
fare_for_guests = { $sum } para invitados
fare_for_children = { $sum } para menores de { $age }
free_to_cancel_until = Cancelar es gratis hasta el { $at }.
booking_fare = { $is_waiting ->
        [true] La tarifa de { $passenger } es de { $sum }, y se cargará a { $payer } cuando haya asiento.
       *[false] La tarifa de { $passenger } es de { $sum }, y se carga a { $payer }.
    }
column_fare = Tarifa
edit_fares = Tarifas
edit_free_until = Cancelar gratis hasta
ask_fares = Tarifas, como member=25; guest=30; child=12,50, o - para quitarlas
ask_is_a_child = ¿{ $name } tiene menos de { $age } años?

column_member_id = Usuario
column_payer_name = Nombre
column_owes = Debe
column_entry = N.º
column_entered_on = Día
column_entry_text = Concepto
column_amount = Cantidad
cash_book_is_empty = No hay cargos ni pagos.
owes_nothing = { $name } no debe nada
owes_a_sum = { $name } debe { $sum }
is_owed_a_sum = el club debe { $sum } a { $name }
now_owing = Ahora { $owing }.
now_owing_for_a_trip = Ahora { $owing } por el viaje { $trip }.
owing_as_a_sentence = En total, { $owing }.
how_to_pay = Cómo pagar: { $text }
trip_takings = En { $currency }: cargos, { $charged }; cobrado, { $collected }; por cobrar, { $outstanding }; por devolver, { $to_refund }.
erasing_keeps_the_sums = { CAPITALISED($owing) }. Eso queda en el libro de caja, sin su nombre.
data_statement = Extracto
menu_cash = Caja
menu_statement = Extracto
menu_balances = Saldos
menu_money_of_a_trip = Caja del viaje
menu_payment = Pago
menu_refund = Devolución
menu_waive = Perdonar tarifa
menu_reverse = Anular movimiento
ask_whose_statement = De quién
ask_whose_money = { $refund ->
        [true] A quién se devuelve
       *[false] Quién paga
    }
ask_trip_of_entry = Para el viaje (su número, o Enter para ninguno)
ask_entry_note = Una nota (opcional)
ask_amount = Cantidad
ask_entry = Número del movimiento

column_out = Ida
column_home = Vuelta
cell_lost_seat = perdido
door_count = { CAPITALISED($trip) }: { $aboard } a bordo, { $absent ->
        [one] { $absent } ausente
       *[other] { $absent } ausentes
    }, { $missing ->
        [one] falta { $missing }
       *[other] faltan { $missing }
    }.
door_count_home = Para la vuelta: { $back } a bordo, { $missing } sin volver.
menu_check_in = Pasar lista
menu_count_for_home = Pasar lista a la vuelta
ask_whom_to_tick = N.º de reserva (-N: ausente, ?N: deshacer, solo Enter: terminar)
