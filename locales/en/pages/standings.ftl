about_club_table = In each game: one point for playing, and one for every member ranked below you.
about_puzzle_table = Ranked by the best score of a game that is over.
best_score_label = Best score
wins_label = Wins
fewest_moves_label = Fewest moves
about_mastermind_table = Ranked by total points: a win scores 11 minus its tries.
mean_tries_label = Mean tries
about_poker_table = Ranked by net chips.
chips_label = Chips
hands_label = Hands
about_goose_table = Ranked by wins on the classic board.
about_tournament_table = Ranked by tournaments won.
no_leaderboard_at_address = There is no such leaderboard.
no_games_on_dates = No ranked games were played on these dates.
no_games_so_far = No ranked games were played yet.
leaderboards_label = Leaderboards
dates_label = Dates
figures_are_links = Each figure leads to the results behind it.
all_time_label = All time
latest_results_label = Latest results
void_results_label = Void results
standings_of_game = { $game } standings
period_between = { $since } to { $until }
period_since = Since { $day }
period_until = Until { $day }
first_day_label = From
last_day_label = To
period_help = Both days count, and either may be left empty.
choose_the_dates = Choose the dates
numbered_tournament = Tournament { $id }
numbered_game = { $game } game { $id }
no_results_match = There are no such results.
results_of_member = Results of { $name }
all_their_results_in_this_game = All their results in this game
ask_to_void_result = { $game ->
        [tournament] Void tournament { $id } of { $name }?
        [puzzle] Void puzzle game { $id } of { $name }?
        [mastermind] Void mastermind game { $id } of { $name }?
        [poker] Void poker game { $id } of { $name }?
        [goose] Void goose game { $id } of { $name }?
       *[other] Void game { $id } of { $name }?
    }
result_in_rounds = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } won
no_score_after_moves = No score after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
score_after_moves = Score{ "\u00a0" }{ $score } after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
result_took_help = It took a hint or an undo there, or its day ended, and it went on as practice.
result_still_in_play = Still in play: it counts at what resigning would score.
result_and_player = { $result }, played by { $member }
who_voided = Voided by { $member } on { $at }
about_void_results = These count in no table.
no_result_is_void = No result is void.
matches_label = Matches
about_matches_table = Ranked by a rating, which starts at 1,000. Matches earn no points in the club table.
rating_label = Rating
losses_label = Losses
about_daily_table = Everyone had the same deal, and one try. A streak is the days in a row that a member has played.
streak_label = Streak
nobody_took_the_deal = Nobody has played this day's deal.
day_before_label = The day before
day_after_label = The day after
seasons_label = Seasons
about_seasons = There are no seasons yet. A season has its own leaderboards, and keeps its champions.
season_badge = { $status ->
       *[ahead] Ahead
        [current] Current
        [over] Over
    }
champions_label = Champions
season_tables_label = Its leaderboards
add_a_season = Add a season
season_name_label = Name
add_the_season = Add the season
remove_the_season = Remove
ask_to_remove_season = Remove the season { $name }?
about_removing_a_season = Its games still count for all time, and it can be added again.
club_table_tab = Club
