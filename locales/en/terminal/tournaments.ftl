## Lists

tournaments_column_first = First
tournaments_column_second = Second
tournaments_column_wins = Wins
tournaments_column_draws = Draws
tournaments_column_played = Played
tournaments_column_rounds = Rounds
tournaments_column_members = Members
tournaments_column_run_by = Run by
tournaments_cell_house = (house)
tournaments_cell_league = { $ranked ->
        [true] league { $league }
       *[false] practice league { $league }
    }
tournaments_none = No tournament has been played.
leagues_none = No league has been played.

## One tournament

tournament_contest = { $trump ->
        [none] { $ace_high ->
            [true] { $game } (ace high)
           *[false] { $game }
        }
       *[other] { $ace_high ->
            [true] { $game } (trump { $trump }, ace high)
           *[false] { $game } (trump { $trump })
        }
    }
tournament_rounds = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
tournament_title = Tournament { $id }
# $counts says whether it is ranked, practice or void.
tournament_heading = { $title }: { $contest }, { tournament_rounds }, { $deal } deal ({ $counts })
tournament_column_won_by = Won by
tournament_column_share = Share
tournament_the_house = The house
tournament_drawn = Drawn
tournament_won_by = { $name } wins by { tournament_rounds }.
tournament_won_by_house = The house wins by { tournament_rounds }.
tournament_tied = It is a tie.
tournament_saved_as = Saved as tournament { $id }.

## Its rounds

rounds_column_round = Round
rounds_column_first_hand = First hand
rounds_column_second_hand = Second hand
rounds_column_value = Value
rounds_column_winner = Winner
rounds_won_by_first = first
rounds_won_by_second = second
rounds_drawn = draw

## A league

league_title = League { $id }
league_heading = { $title }: { $contest }, { tournament_rounds } a pair, { $deal } deal ({ $counts })
league_cell_outcome = { $status ->
        [Won] W
        [Lost] L
       *[other] D
    }
league_cell_void = void
league_won_by = { $name } wins the league.
league_shared_by = { $names } share first place.

## The menu's questions

tournaments_rules =
    Each round deals both players five cards from a fresh deck. It is won by the
    highest rank, the lowest rank, the most cards of one rank, or the best trump.
tournaments_ask_opponent = Opponent's ID
tournaments_ask_members = Members' IDs, with spaces between
tournaments_ask_member = Member's ID
tournaments_ask_league = League ID
tournaments_ask_id = Tournament ID
tournaments_ask_to_show_rounds = Show the rounds?
tournaments_ask_game = Card game
tournaments_ask_trump = Trump
tournaments_ask_rounds = Rounds
tournaments_ask_deal = Deal
