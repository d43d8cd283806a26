leaderboard_rank = Puesto
leaderboard_name = Nombre
leaderboard_rating = Nivel
leaderboard_matches = Desafíos
leaderboard_score = Puntos
leaderboard_moves = Jugadas
leaderboard_streak = Racha
leaderboard_figure = { $figure ->
       *[Games] Partidas
        [Hands] Manos
        [Played] Jugados
        [Wins] Victorias
        [Won] Ganados
        [Draws] Empates
        [Drawn] Empates
        [Lost] Perdidos
        [Losses] Derrotas
        [Points] Puntos
        [Chips] Fichas
        [RoundsWon] Rondas gan.
        [BestScore] Récord
        [FewestMoves] Mín. jugadas
        [MeanTries] Prom. intentos
    }
leaderboard_of = { $game ->
        [mastermind] Mente Maestra
        [goose] Oca
        [poker] Póquer
        [puzzle] Puzle
        [tournament] Torneo
        [club] Club
        [matches] Desafíos
       *[other] { CAPITALISED($game) }
    }
leaderboard_empty = No se han jugado partidas oficiales.
