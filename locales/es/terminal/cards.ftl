hands_column_cards = Cartas
hands_column_value = Valor
hands_column_class = Clase
hands_column_name = Nombre
hands_none = No había ninguna mano en la entrada.
hands_type_them = Escribe una mano por línea, como AS KH 10D 4C 2S. Ctrl-D termina la lista.
hands_poker_has_no_trump = El póquer no tiene palo de triunfo.
hands_leave_trump_out = Quita el triunfo.
