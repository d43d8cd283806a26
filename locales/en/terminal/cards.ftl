hands_column_cards = Cards
hands_column_value = Value
hands_column_class = Class
hands_column_name = Name
hands_none = The input held no hand.
hands_type_them = Type one hand a line, such as AS KH 10D 4C 2S. Ctrl-D ends the list.
hands_poker_has_no_trump = Poker has no trump suit.
hands_leave_trump_out = Leave the trump out.
