leaderboard_rank = Pos.
leaderboard_name = Nome
leaderboard_rating = Livello
leaderboard_matches = Sfide
leaderboard_score = Punti
leaderboard_moves = Mosse
leaderboard_streak = Serie
leaderboard_figure = { $figure ->
       *[Games] Partite
        [Hands] Mani
        [Played] Giocati
        [Wins] Vittorie
        [Won] Vinti
        [Draws] Pareggi
        [Drawn] Pari
        [Lost] Persi
        [Losses] Sconfitte
        [Points] Punti
        [Chips] Gettoni
        [RoundsWon] Mani vinte
        [BestScore] Record
        [FewestMoves] Minimo mosse
        [MeanTries] Media tent.
    }
leaderboard_of = { $game ->
        [mastermind] Mente Maestra
        [goose] Oca
        [poker] Poker
        [puzzle] Puzzle
        [tournament] Torneo
        [club] Circolo
        [matches] Sfide
       *[other] { CAPITALISED($game) }
    }
leaderboard_empty = Non ci sono partite in classifica.
