showdown_label = Showdown
poker_progress = Deal { $deal } of { $deals }
poker_pitch = GO or DIE, against the house or a member.
poker_rule_deals = You and the house get 2 cards, then 2, then 1. After each deal, say GO to play on or DIE to give up.
poker_rule_between_members = You each get 2 cards, then 2, then 1. After each deal you both say GO or DIE, always in the same order.
poker_first_to_speak = Chance has chosen { $name } to speak first.
poker_rule_chips = DIE costs 1, 2 or 3 chips. The third GO is the showdown, which wins or loses 4.
poker_rule_hands = Best first: four of a kind, flush, triple, pair, top card. The ace is high, and there are no straights.
poker_rule_keys = On a keyboard, press G or D.
result_in_chips = { $sign }{ $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }.
result_without_chips = No chips change hands.
go_label = GO
die_label = DIE
go_brings_a_deal = next deal
go_brings_the_showdown = showdown
price_of_die = pay { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
go_or_die_prompt = Play on, or give the hand up?
