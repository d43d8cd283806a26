standings_period_backwards = The period starts on { $since }, after it ends on { $until }.
standings_earlier_date_first = Give the earlier date as since, and the later as until.
standings_figure_needs_both = A figure is one member's, in one game.
standings_name_both = Name the game and the member too.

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
