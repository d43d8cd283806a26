## Results

results_column_member = Member
results_column_begun = Begun
results_column_was = Was
results_column_reason = Reason
results_until_helped = until helped
results_none = There are no such results.
results_none_void = No result is void.

## One member's record

record_of_removed = { $member }, removed
record_in_club_table = { $points ->
        [one] Club table: rank { $rank }, with { $points } point.
       *[other] Club table: rank { $rank }, with { $points } points.
    }
record_only_in_matches = Not in the club table yet.
record_in_matches = { $matches ->
        [one] Matches: rank { $rank }, rated { $rating } after { $matches } match.
       *[other] Matches: rank { $rank }, rated { $rating } after { $matches } matches.
    }
record_unranked = No ranked games yet.
# $figures is a list of record_figure.
record_in_game = rank { $rank }: { $figures }
record_figure = { $figure ->
       *[Games] games { $amount }
        [Hands] hands { $amount }
        [Played] played { $amount }
        [Wins] wins { $amount }
        [Won] won { $amount }
        [Draws] draws { $amount }
        [Drawn] drawn { $amount }
        [Lost] lost { $amount }
        [Points] points { $amount }
        [Chips] chips { $amount }
        [RoundsWon] rounds won { $amount }
        [BestScore] best score { $amount }
        [FewestMoves] fewest moves { $amount }
        [MeanTries] mean tries { $amount }
    }
record_recent_games = Recent games

## Seasons

seasons_column_name = Season
seasons_column_since = First day
seasons_column_until = Last day
seasons_column_champions = Champions
season_status = { $status ->
       *[Ahead] ahead
        [Current] current
        [Over] over
    }
season_champions = { $table }: { $names }
seasons_none = There are no seasons.
season_added = The season { $name } runs from { $since } to { $until }.
season_removed = The season { $name } is removed. Its games still count.
menu_seasons = Seasons
menu_list_seasons = List seasons
menu_season_table = A season's table
menu_add_season = Add a season
menu_remove_season = Remove a season
season_ask_name = Season
season_ask_new_name = Name
season_ask_since = First day
season_ask_until = Last day

## The menu's questions

standings_daily_choice = Daily { $game }
standings_ask_day = Day
standings_ask_leaderboard = Leaderboard
standings_ask_member = Member's ID
standings_ask_result = ID of a result to void (Enter for none)
standings_ask_reason = Reason
standings_not_listed = { $id } is not one of these results.
