trip_fares = Un posto costa { $fares }.
fare_for_most = { $has_others ->
        [true] { $sum } per i soci
       *[false] { $sum }
    }
fare_for_guests = { $sum } per gli ospiti
fare_for_children = { $sum } per i bambini con meno di { $age ->
        [one] { $age } anno
       *[other] { $age } anni
    }
free_to_cancel_until = Puoi disdire gratis fino a { $at }.
booking_fare = { $is_waiting ->
        [true] La quota di { $passenger } è { $sum }, e andrà sul conto di { $payer } quando ci sarà posto.
       *[false] La quota di { $passenger } è { $sum }, sul conto di { $payer }.
    }
column_fare = Quota
edit_fares = Quote
edit_free_until = Disdetta gratis fino a
ask_fares = Le quote, come member=25; guest=30; child=12,50 (- per nessuna)
ask_is_a_child = { $name } ha meno di { $age ->
        [one] { $age } anno
       *[other] { $age } anni
    }?

column_member_id = ID
column_payer_name = Nome
column_owes = Deve
column_entry = N.
column_entered_on = Giorno
column_entry_text = Causale
column_amount = Importo
cash_book_is_empty = Non ci sono né quote né pagamenti.
owes_nothing = { $name } non deve nulla
owes_a_sum = { $name } deve { $sum }
is_owed_a_sum = il circolo deve { $sum } a { $name }
now_owing = Ora { $owing }.
now_owing_for_a_trip = Ora { $owing } per la gita { $trip }.
owing_as_a_sentence = In tutto, { $owing }.
how_to_pay = Come pagare: { $text }
trip_takings = In { $currency }: dovuto { $charged }, incassato { $collected }, da incassare { $outstanding }, da rimborsare { $to_refund }.
erasing_keeps_the_sums = Tieni presente che { $owing }. La somma resta nel libro cassa, senza nome.
data_statement = Estratto conto
menu_cash = Cassa
menu_statement = Estratto conto
menu_balances = Saldi
menu_money_of_a_trip = Conti di una gita
menu_payment = Pagamento
menu_refund = Rimborso
menu_waive = Abbuona quota
menu_reverse = Storna movimento
ask_whose_statement = Socio
ask_whose_money = { $refund ->
        [true] Rimborso a
       *[false] Chi ha pagato
    }
ask_trip_of_entry = Per la gita (il suo ID, o Invio per nessuna)
ask_entry_note = Una nota (se vuoi)
ask_amount = Importo
ask_entry = Numero del movimento

column_out = Andata
column_home = Ritorno
cell_lost_seat = perso
door_count = { CAPITALISED($trip) }: a bordo { $aboard }, assenti { $absent }, mancanti { $missing }.
door_count_home = Al ritorno: a bordo { $back }, non tornati { $missing }.
menu_check_in = Appello
menu_count_for_home = Appello del ritorno
ask_whom_to_tick = ID prenotazione (-ID assente, ?ID annulla, solo Invio per finire)
