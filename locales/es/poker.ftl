poker_rules =
    Recibes 2 cartas, luego 2 y luego 1, igual que la casa. Tras cada reparto,
    di go (voy) o die (no voy). No ir cuesta 1, 2 o 3 fichas; al tercer go se
    ven las cartas, y ganas o pierdes 4. Entre socios se habla por turnos, y
    las fichas son para el rival. De más a menos: póquer, color, trío, pareja
    y carta alta. El as es la carta más alta.

poker_dealt = El reparto trae { $cards }: { $hand }.
poker_died = No va, y paga { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }.
poker_showdown = Cartas a la vista: { $hand } contra { $house } de la casa.
poker_says_go = { $name } dice VOY.
poker_says_die = { $name } dice NO VOY, y paga { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }.
poker_dealt_to_you = Recibes { $cards }: { $hand }.
poker_members_show = Cartas a la vista: { $one } tiene { $hand }, y { $other } tiene { $other_hand }.
poker_share = { $count } ({ $percent }{"\u00A0"}%)
poker_advice =
    De { $total } finales posibles,
    ganas { $wins }, empatas { $draws } y pierdes { $losses }.
    Conviene decir { $best ->
        [Die] NO VOY
       *[Go] VOY
    }: en promedio, VOY da { $go } fichas, y NO VOY, { $die }.

not_a_poker_move = { $typed } no es una jugada de póquer.
say_go_or_die = Escribe go (voy) para seguir, o die (no voy) para dejar la mano.
poker_wrong_number_of_cards = En el póquer se tienen 2, 4 o 5 cartas, no { $count }.
name_the_cards_dealt = Indica las cartas repartidas hasta ahora, como AS KH.
poker_deal_is_damaged = Un reparto de póquer son diez cartas distintas y el nombre del jugador.
