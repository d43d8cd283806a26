fares_label = Quote
currency_label = Valuta
child_age_label = Bambini: sotto quale età
currency_help = Tre lettere, come EUR. Con la valuta, le gite possono avere una quota. Dopo il primo movimento non si cambia più. Se non indichi un'altra età, si è bambini sotto i 14 anni.
how_to_pay_label = Come pagare
how_to_pay_help = I soci lo leggono accanto a quello che devono.
member_fare_label = Quota soci
guest_fare_label = Quota ospiti
child_fare_label = Quota bambini
free_until_on = Disdetta gratis fino al
free_until_at = Disdetta gratis fino alle ore
fares_help = Le quote sono in { $currency }. Dove lasci vuoto vale la quota soci. Si disdice gratis fino alla partenza, se non indichi un altro termine. Le prenotazioni già fatte restano al loro prezzo.
fare_of_members = { $alone ->
        [true] { $sum } a persona
       *[false] Soci { $sum }
    }
fare_of_guests = Ospiti { $sum }
fare_of_children = Bambini (meno di { $age ->
        [one] { $age } anno
       *[other] { $age } anni
    }) { $sum }
free_to_cancel = Chi disdice dopo { $at } paga lo stesso.
free_to_cancel_until_leaving = Puoi disdire gratis fino alla partenza.
waiting_is_free = La lista d'attesa è gratis.
price_in_all = Prezzo: { $sum }
add_a_child = Aggiungi bambino
childs_name_label = Nome dell'ospite con meno di { $age ->
        [one] { $age } anno
       *[other] { $age } anni
    }
ask_to_cancel_late = Vuoi disdire, anche se devi pagare?
cancel_all_the_same = Disdici lo stesso

money_label = Cassa
my_statement_label = Il mio conto
statement_label = Estratto conto
entries_label = Movimenti
who_has_paid = Chi ha pagato
charged_label = Dovuto
collected_label = Incassato
outstanding_label = Da incassare
to_refund_label = Da rimborsare
nothing_in_the_cash_book = Non ci sono né quote né pagamenti.
nothing_is_owed = Nulla da pagare
account_line = { $is_a_debt ->
        [true] { $sum } da pagare
       *[false] { $sum } a credito
    }
balance_note = { $is_a_debt ->
        [true] Deve { $sum }
       *[false] Deve avere { $sum }
    }
settled_label = In pari
mark_as_paid = Segna pagato
mark_as_refunded = Segna rimborsato
record_money = Nuovo movimento
record_it = Registra
payment_label = Pagamento
refund_label = Rimborso
amount_label = Importo
entry_note_label = Nota (se vuoi)
entry_is_made = { $kind ->
       *[payment] { $name } ha pagato { $sum }.
        [refund] { $name } ha avuto un rimborso di { $sum }.
        [waiver] Abbuonata a { $name } una quota di { $sum }.
        [reversal] Stornato un movimento di { $sum } per { $name }.
    }
entry_number = N. { $id }
entry_in_full = { $name }: { $text }, { $sum }.
balance_after = saldo { $sum }
reversed_label = Stornato
reverse_label = Storna
reverse_it = Storna
ask_to_reverse = Vuoi stornare questo movimento?
waive_label = Abbuona
waive_it = Abbuona
ask_to_waive = Vuoi abbuonare questa quota?
erasing_with_a_balance = { $is_a_debt ->
        [true] { $name } deve { $sum } al circolo.
       *[false] Il circolo deve { $sum } a { $name }.
    } La somma resta nel libro cassa, senza nome.
