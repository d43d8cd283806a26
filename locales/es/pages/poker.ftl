showdown_label = Cartas a la vista
poker_progress = Reparto { $deal } de { $deals }
poker_pitch = ¿Vas o no vas? Contra la casa o un socio.
poker_rule_deals = Recibes 2 cartas, luego 2 y luego 1, igual que la casa. Tras cada reparto, di VOY para seguir o NO VOY para dejar la mano.
poker_rule_between_members = Cada uno recibe 2 cartas, luego 2 y luego 1. Tras cada reparto, los dos dicen VOY o NO VOY, siempre en el mismo orden.
poker_first_to_speak = Por sorteo, habla primero { $name }.
poker_rule_chips = NO VOY cuesta 1, 2 o 3 fichas. Con el tercer VOY se ven las cartas, y ganas o pierdes 4.
poker_rule_hands = De más a menos: póquer, color, trío, pareja y carta alta. El as es la carta más alta, y no hay escaleras.
poker_rule_keys = Con teclado, pulsa G (VOY) o D (NO VOY).
result_in_chips = { $sign }{ $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }.
result_without_chips = Nadie gana ni pierde fichas.
go_label = VOY
die_label = NO VOY
go_brings_a_deal = más cartas
go_brings_the_showdown = ver las cartas
price_of_die = { $chips ->
        [one] −{ $chips } ficha
       *[other] −{ $chips } fichas
    }
go_or_die_prompt = ¿Sigues, o dejas la mano?
