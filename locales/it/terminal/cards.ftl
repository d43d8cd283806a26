hands_column_cards = Carte
hands_column_value = Valore
hands_column_class = Classe
hands_column_name = Nome
hands_none = Nei dati non c'era nessuna mano.
hands_type_them = Scrivi una mano per riga, per esempio AS KH 10D 4C 2S. Ctrl-D chiude l'elenco.
hands_poker_has_no_trump = Nel poker non c'è briscola.
hands_leave_trump_out = Non indicare la briscola.
