mastermind_title = Mente Maestra
goose_title = Gioco dell'oca
poker_title = Poker
puzzle_title = Puzzle 24

mastermind_help_secret = Scegli tu il segreto, per esempio RGBY (allenamento)
mastermind_help_no_repeats = Nessun colore ripetuto nel segreto (allenamento)
mastermind_help_show_secret = Mostra subito il segreto (allenamento)
goose_help_board = Gioca su un tabellone salvato [se manca: classic, l'unico che va in classifica]
goose_help_file = Gioca sull'ultimo tabellone di un file, con i quattro file dei dadi accanto, se ci sono
goose_help_players = I giocatori da 2 a 4: ID di soci o nomi di ospiti; per gli altri gioca il banco
puzzle_help_tiles = Scegli tu il quadro: 25 numeri, riga per riga, con 0 per il vuoto (allenamento)
