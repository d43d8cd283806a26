# This file is read for every leaderboard, so it holds nothing else.

leaderboard_rank = Rank
leaderboard_name = Name
leaderboard_rating = Rating
leaderboard_matches = Matches
leaderboard_score = Score
leaderboard_moves = Moves
leaderboard_streak = Streak
leaderboard_figure = { $figure ->
       *[Games] Games
        [Hands] Hands
        [Played] Played
        [Wins] Wins
        [Won] Won
        [Draws] Draws
        [Drawn] Drawn
        [Lost] Lost
        [Losses] Losses
        [Points] Points
        [Chips] Chips
        [RoundsWon] Rounds won
        [BestScore] Best score
        [FewestMoves] Fewest moves
        [MeanTries] Mean tries
    }
leaderboard_of = { $game ->
        [mastermind] Mastermind
        [goose] Goose
        [poker] Poker
        [puzzle] Puzzle
        [tournament] Tournament
        [club] Club
        [matches] Matches
       *[other] { CAPITALISED($game) }
    }
leaderboard_empty = No ranked games have been played.
