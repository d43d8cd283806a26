fares_label = Tarifas
currency_label = Moneda
child_age_label = Niños: menores de
currency_help = Tres letras, como EUR. Con una moneda, los viajes pueden tener tarifas. En cuanto se anota dinero, ya no se puede cambiar. Son niños los menores de 14 años, si no pones otra edad.
how_to_pay_label = Cómo pagar
how_to_pay_help = Los socios lo ven junto a lo que deben.
member_fare_label = Socios
guest_fare_label = Invitados
child_fare_label = Niños
free_until_on = Gratis hasta
free_until_at = Hasta qué hora
fares_help = Las tarifas van en { $currency }. Si dejas una en blanco, vale la de los socios. Cancelar es gratis hasta la salida, si no pones otra fecha. Cada reserva mantiene el precio con el que se hizo.
fare_of_members = { $alone ->
        [true] { $sum } por asiento
       *[false] Socios: { $sum }
    }
fare_of_guests = Invitados: { $sum }
fare_of_children = Menores de { $age }: { $sum }
free_to_cancel = Si cancelas después del { $at }, hay que pagar igual.
free_to_cancel_until_leaving = Cancelar es gratis hasta la salida.
waiting_is_free = Estar en espera no cuesta nada.
price_in_all = Precio: { $sum }
add_a_child = Añadir niño
childs_name_label = Nombre del menor de { $age }
ask_to_cancel_late = ¿Cancelar, aunque haya que pagar?
cancel_all_the_same = Sí, cancelar

money_label = Caja
my_statement_label = Mi extracto
statement_label = Extracto
entries_label = Movimientos
who_has_paid = Quién ha pagado
charged_label = Cargos
collected_label = Cobrado
outstanding_label = Por cobrar
to_refund_label = Por devolver
nothing_in_the_cash_book = No hay cargos ni pagos.
nothing_is_owed = No se debe nada
account_line = { $is_a_debt ->
        [true] { $sum } por pagar
       *[false] { $sum } a favor
    }
balance_note = { $is_a_debt ->
        [true] Debe { $sum }
       *[false] Tiene { $sum } a favor
    }
settled_label = Al día
mark_as_paid = Ya pagó
mark_as_refunded = Ya se devolvió
record_money = Anotar dinero
record_it = Anotar
payment_label = Pago
refund_label = Devolución
amount_label = Cantidad
entry_note_label = Nota (opcional)
entry_is_made = { $kind ->
       *[payment] { $name } pagó { $sum }.
        [refund] Se hizo una devolución de { $sum } a { $name }.
        [waiver] Se perdonó una tarifa de { $sum } a { $name }.
        [reversal] Se anuló un movimiento de { $sum } de { $name }.
    }
entry_number = N.º { $id }
entry_in_full = { $name }: { $text }, { $sum }.
balance_after = debe: { $sum }
reversed_label = Anulado
reverse_label = Anular
reverse_it = Anularlo
ask_to_reverse = ¿Anular este movimiento?
waive_label = Perdonar
waive_it = Perdonarla
ask_to_waive = ¿Perdonar esta tarifa?
erasing_with_a_balance = { $is_a_debt ->
        [true] { $name } debe { $sum } al club.
       *[false] El club debe { $sum } a { $name }.
    } Eso queda en el libro de caja, sin su nombre.
