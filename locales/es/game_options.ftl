mastermind_title = Mente Maestra
goose_title = Juego de la oca
poker_title = Póquer
puzzle_title = Puzle de 24

mastermind_help_secret = Elige la clave, como RGBY (práctica)
mastermind_help_no_repeats = Ningún color se repite en la clave (práctica)
mastermind_help_show_secret = Muestra la clave desde el principio (práctica)
goose_help_board = Juega en un tablero guardado [por defecto: classic, el único oficial]
goose_help_file = Juega en el último tablero de un archivo, con los cuatro archivos de dados que tenga al lado, si los hay
goose_help_players = Los jugadores 2 a 4: usuarios de socios o nombres de invitados; la casa juega por los demás
puzzle_help_tiles = Elige el tablero: 25 números, fila por fila, con 0 para el hueco (práctica)
