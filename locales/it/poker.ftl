poker_rules =
    Tu e il banco ricevete 2 carte, poi 2, poi 1. A ogni giro scrivi go (vado) o
    die (lascio). Lasciare costa 1, 2 o 3 gettoni; al terzo go, a carte scoperte,
    se ne vincono o perdono 4. Tra soci si parla a turno, e chi perde paga.
    In ordine: poker, colore, tris, coppia, carta alta. L'asso batte il re.

poker_dealt = Carte ricevute: { $cards } ({ $hand }).
poker_died = Mano lasciata, per { $chips ->
        [one] { $chips } gettone
       *[other] { $chips } gettoni
    }.
poker_showdown = Carte scoperte: { $hand }; il banco ha { $house }.
poker_says_go = { $name } dice VADO.
poker_says_die = { $name } dice LASCIO, e paga { $chips ->
        [one] { $chips } gettone
       *[other] { $chips } gettoni
    }.
poker_dealt_to_you = Ricevi { $cards }: { $hand }.
poker_members_show = Carte scoperte: { $one } ha { $hand }, e { $other } ha { $other_hand }.
poker_share = { $count } ({ $percent }%)
poker_advice =
    Su { $total } finali possibili,
    ne vinci { $wins }, ne pareggi { $draws } e ne perdi { $losses }.
    Conviene { $best ->
        [Die] LASCIO (die)
       *[Go] VADO (go)
    }: in media VADO rende { $go } gettoni, e LASCIO { $die }.

not_a_poker_move = { $typed } non è una mossa del poker.
say_go_or_die = Scrivi go per continuare, o die per lasciare la mano.
poker_wrong_number_of_cards = A poker si hanno in mano 2, 4 o 5 carte, non { $count }.
name_the_cards_dealt = Scrivi le carte ricevute finora, per esempio AS KH.
poker_deal_is_damaged = Una mano di poker è fatta di dieci carte diverse e del nome del giocatore.
