showdown_label = Carte scoperte
poker_progress = Giro { $deal } di { $deals }
poker_pitch = VADO o LASCIO, contro il banco o un socio.
poker_rule_deals = Tu e il banco ricevete 2 carte, poi 2, poi 1. A ogni giro scegli VADO per continuare o LASCIO per ritirarti.
poker_rule_between_members = Ognuno riceve 2 carte, poi 2, poi 1. A ogni giro dite tutti e due VADO o LASCIO, sempre nello stesso ordine.
poker_first_to_speak = La sorte ha deciso: parla prima { $name }.
poker_rule_chips = LASCIO costa 1, 2 o 3 gettoni. Al terzo VADO si scoprono le carte, e si vincono o si perdono 4 gettoni.
poker_rule_hands = In ordine: poker, colore, tris, coppia, carta alta. L'asso è la carta più alta, e non ci sono scale.
poker_rule_keys = Con la tastiera: G per VADO, D per LASCIO.
result_in_chips = { $sign }{ $chips ->
        [one] { $chips } gettone
       *[other] { $chips } gettoni
    }.
result_without_chips = Nessuno vince o perde gettoni.
go_label = VADO
die_label = LASCIO
go_brings_a_deal = altro giro
go_brings_the_showdown = carte scoperte
price_of_die = paghi { $chips ->
        [one] { $chips } gettone
       *[other] { $chips } gettoni
    }
go_or_die_prompt = Continui, o lasci la mano?
