## Reading cards

card_unknown = There is no card called { $typed }.
card_rule = Write a rank (A, 2 to 10, J, Q, K) and then a suit (H, D, C, S), as in 10H, or a name such as ten of hearts.
card_named_twice = The { $name } ({ $code }) is named twice.
card_one_of_each = The deck has one of each card.
cards_not_a_hand = A hand is { $size } cards, and this one has { $found }.
cards_name_five = Name five cards, such as AS KH 10D 4C 2S.
cards_deck_runs_out = { $count ->
        [one] Cannot draw { $count } card: the deck is empty after { $left }.
       *[other] Cannot draw { $count } cards: the deck is empty after { $left }.
    }
cards_draw_at_most = Draw at most { $left }.
card_in_brief = { $rank }{ $suit ->
       *[Hearts] H
        [Diamonds] D
        [Clubs] C
        [Spades] S
    }

## Poker hands. Letters are spelt out, since "A pair" would read as any pair.

# $rank runs from 2 to 14.
cards_rank = { $rank ->
        [11] jack
        [12] queen
        [13] king
        [14] ace
       *[other] { $rank }
    }
cards_top = { cards_rank } top
cards_pair = { cards_rank } pair
cards_triple = { cards_rank } triple
cards_flush = flush
cards_four_of_a_kind = four of a kind

## Trumps

cards_trump_needed = Briscola needs a trump suit.
cards_choose_a_trump = Choose hearts, diamonds, clubs or spades.
    .terminal = Choose hearts, diamonds, clubs or spades, as in --trump hearts.
cards_has_no_trump = The game { $game } has no trump suit.
cards_leave_trump_out = Leave the trump out, or play briscola.
