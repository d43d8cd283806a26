currency_unknown = La valuta { $typed } non esiste.
currency_spelling = Scrivi la sua sigla di tre lettere (ISO 4217), come EUR, USD o KRW.
club_has_no_currency = Il circolo non ha ancora una valuta.
set_a_currency = La sceglie un amministratore nelle impostazioni.
    .terminal = La sceglie un amministratore, per esempio con `circolo settings currency EUR`.
currency_is_fixed = La valuta non si può cambiare, perché ci sono già movimenti in { $currency }.
keep_the_currency = Continua con quella valuta.
fares_are_in_the_currency = La gita { $id } ha le quote in { $currency }.
clear_the_fares_first = Prima togli le quote della gita { $id }.
    .terminal = Prima toglile: `circolo trip edit { $id } --fare ""`.
child_age_impossible = { $typed } non va bene come limite d'età per la quota bambini.
child_age_rule = Scrivi un numero da 1 a { $most }.
amount_unreadable = { $typed } non è un importo in { $currency }.
amount_negative = { $typed } è sotto zero, e un importo non può esserlo.
amount_two_ways = { $typed } si può leggere in due modi: il segno può separare le migliaia o i decimali.
amount_say_which = Scrivi le migliaia senza segni, come { $thousands }, e i decimali come { $example }.
amount_too_exact = { $typed } ha troppi decimali: la valuta { $currency } { $decimals ->
        [0] non ne ha
       *[other] ne ha { $decimals }
    }.
amount_too_large = Un importo arriva al massimo a { $most } { $currency }.
amount_spelling = Scrivilo così: { $example }.
amount_is_zero = Un importo di zero non si registra.
give_what_was_paid = Scrivi la somma che è stata pagata.

fare_kind_unknown = Non c'è una quota per { $typed }.
fare_given_twice = La quota { $kind } compare due volte.
give_each_fare_once = Scrivi ogni quota una volta sola.
undated_has_no_fares = Una gita senza data non può avere quote.
unapproved_has_no_fares = Le quote ci sono solo nelle gite aggiunte o approvate da un amministratore.
add_it_then_ask_for_approval = Per ora lascia stare le quote: mettile quando un amministratore avrà approvato la gita.
copies_need_approval = Nelle copie non si paga la quota finché un amministratore non le approva una per una. Chi prenota prima viaggia gratis.
bookings_keep_their_fares = { $count ->
        [one] La prenotazione già fatta resta
       *[other] Le { $count } prenotazioni già fatte restano
    } al vecchio prezzo.
those_taken_over_ride_free = Avevano prenotato una gita senza data, quindi non pagano la quota.
price_part = { $is_own ->
        [true] { $sum } per { $passenger }
       *[false] { $sum } per { $passenger } (paga { $payer })
    }
price_of_party = { $is_waiting ->
        [true] La lista d'attesa è gratis. Quando ci sarà posto, il prezzo sarà { $sum }: { $parts }.
       *[false] Il prezzo è { $sum }: { $parts }.
    }
cancelling_is_free_until = { $is_past ->
        [true] Si poteva disdire gratis fino a { $at }, quindi la quota andrà pagata comunque.
       *[false] Puoi disdire gratis fino a { $at }.
    }
fare_stays_due = Per la { $trip } si poteva disdire gratis fino a { $at }, quindi la quota di { $passenger }, { $sum }, va pagata comunque.

only_admin_keeps_cash = Solo un amministratore tiene tutto il libro cassa del circolo.
name_your_trip = Se organizzi una gita, indica quale.
    .terminal = Se organizzi una gita, indicala con --trip.
only_organiser_keeps_cash = Solo un organizzatore della gita { $id } può tenerne i conti.
unapproved_takes_no_money = La gita { $id } non è approvata, quindi solo un amministratore può tenerne i conti.
ask_for_approval = Chiedi a un amministratore di approvare la gita { $id }.
    .terminal = La approva un amministratore con `circolo trip approve { $id }`.
statement_not_yours = Ogni socio vede solo il suo estratto conto e quello dei suoi familiari.
balance_has_changed = Nel frattempo il saldo di { $name } è cambiato.
entry_unknown = Nel libro cassa non c'è il movimento { $id }.
entries_are_listed = Guarda l'estratto conto.
    .terminal = Trovi i movimenti con `circolo statement`.
nothing_to_waive = { $waived ->
        [true] La quota della prenotazione { $id } è già abbuonata.
       *[false] Per la prenotazione { $id } non c'è nessuna quota.
    }
entry_was_reversed = Il movimento { $id } è già stato stornato, con il movimento { $by }.
entry_is_not_reversed = Il movimento { $id } non è un pagamento, un rimborso o un abbuono, quindi non si può stornare.
correct_it_otherwise = Abbuona la quota se non è dovuta, o registra di nuovo la somma.
entry_text = { $kind ->
       *[Charge] Quota di { $passenger }
        [Release] Quota di { $passenger } tolta dal conto
        [Waiver] Abbuono della quota di { $passenger }
        [Payment] Pagamento
        [Refund] Rimborso
        [Reversal] Storno del movimento { $reversed }
    }
entry_on_a_trip = { $what }, { $trip }
erased_with_a_balance = { $is_a_debt ->
        [true] Doveva { $sum } al circolo.
       *[false] Doveva avere { $sum } dal circolo.
    } La somma resta nel libro cassa, sotto { $id }.
event_cash_entered = { $kind ->
       *[Payment] Registrato un pagamento di { $sum } da { $name } (movimento { $id }).
        [Refund] Registrato un rimborso di { $sum } a { $name } (movimento { $id }).
        [Waiver] Abbuonata una quota di { $sum } a { $name } (movimento { $id }).
        [Reversal] Stornato un movimento di { $sum } per { $name } (movimento { $id }).
    }
notice_free_until_changed = Ora puoi disdire gratis fino a { $at }.
too_many_entries_for_a_workbook = Puoi scaricare al massimo { $most } movimenti per volta.
download_them_in_parts = Scaricali gita per gita, o esporta tutto il circolo.
