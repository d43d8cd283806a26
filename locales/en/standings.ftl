standings_period_backwards = The period starts on { $since }, after it ends on { $until }.
standings_earlier_date_first = Give the earlier date as since, and the later as until.
standings_figure_needs_both = A figure is one member's, in one game.
standings_name_both = Name the game and the member too.
standings_two_periods = A table covers dates, a season or one daily deal, and not several of those.
standings_name_one_period = Name just one.
standings_daily_needs_a_game = That leaderboard has no daily deal.

## Seasons

only_admin_sets_seasons = Only an admin adds or removes a season.
no_such_season = There is no season { $typed }.
see_the_seasons = Look in the list of seasons.
    .terminal = See them with `circolo season list`.
season_exists = There is already a season { $name }.
choose_another_season_name = Choose another name, or remove that one first.
too_many_seasons = A club has at most { $most } seasons.
remove_an_old_season = Remove an old one first.

## Voiding

void_no_such_result = { $is_game ->
        [true] There is no ranked result for game { $id }.
       *[false] There is no ranked result for tournament { $id }.
    }
void_check_the_id = Check the ID. Practice never counts, so it needs no voiding.
void_already = { $is_game ->
        [true] The result of game { $id } is void already: { $reason }
       *[false] The result of tournament { $id } is void already: { $reason }
    }
void_see_the_list = See the list of void results.
    .terminal = See what is void with `circolo void list`.
