poker_rules =
    You and the house get 2 cards, then 2, then 1. After each deal, say go or die.
    Dying costs 1, 2 or 3 chips; the third go is a showdown, which wins or loses 4.
    Between members, both say go or die in turn, and the chips go to the other.
    Best first: four of a kind, flush, triple, pair, top card. The ace is high.

## Calls and advice. $hand and $house say what the cards make, such as "7 pair".

poker_dealt = Dealt { $cards }: { $hand }.
poker_died = Gave the hand up for { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }.
poker_showdown = Showdown: { $hand } against the house's { $house }.
poker_says_go = { $name } says GO.
poker_says_die = { $name } says DIE, and pays { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }.
poker_dealt_to_you = You are dealt { $cards }: { $hand }.
poker_members_show = Showdown: { $one } has { $hand }, and { $other } has { $other_hand }.
poker_share = { $count } ({ $percent }%)
poker_advice =
    Of { $total } possible showdowns,
    you win { $wins }, draw { $draws } and lose { $losses }.
    { $best ->
        [Die] DIE
       *[Go] GO
    } is worth more: GO brings { $go } chips on average, and DIE { $die }.

## Refusals

not_a_poker_move = { $typed } is not a poker move.
say_go_or_die = Say go to play on, or die to give the hand up.
poker_wrong_number_of_cards = A poker player holds 2, 4 or 5 cards, not { $count }.
name_the_cards_dealt = Name the cards dealt so far, such as AS KH.
poker_deal_is_damaged = A poker deal is ten different cards and the player's name.
