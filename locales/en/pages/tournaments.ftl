about_running_a_league = Every pair plays once. Unless it is practice, it counts for all of them.
who_plays = Who plays?
others_label = Others
other_league_members_help = These are the first { $members } members. Give anyone else's ID here, with spaces between.
run_a_league = Run a league
play_the_league = Play the league
about_leagues = Every pair of members plays one tournament.
no_league_played = No league has been played yet.
league_of_members = League of { $members ->
        [one] { $members } member
       *[other] { $members } members
    }
member_and_figure = { $name }: { $figure }
no_tournaments_behind = None.
league_label = League
practice_league_label = Practice league
all_leagues_label = All leagues
about_practice_league = Its deal or its rules were chosen, so it counts in no leaderboard.
standings_label = Standings
cross_table_label = Cross-table
about_cross_table = The rounds that each row's member won and lost against each column's.
void_meeting = void
list_title_of_member = { $kind ->
       *[tournaments] Tournaments of { $name }
        [leagues] Leagues of { $name }
    }
everyones_label = Everyone's
only_mine_label = Only mine
card_game_title = { CAPITALISED(card_game) }
card_game = { $game ->
       *[highest] highest
        [lowest] lowest
        [equal] equal
        [briscola] briscola
    }
choice_of_highest = Highest: the higher top card wins
choice_of_lowest = Lowest: the lower bottom card wins
choice_of_equal = Equal: more cards of one rank win
choice_of_briscola = Briscola: the higher trump wins
game_label = Game
trump_label = Trump
trump_choice = { CAPITALISED(trump_suit) }
trump_suit = { $trump ->
       *[hearts] hearts
        [diamonds] diamonds
        [clubs] clubs
        [spades] spades
    }
rounds_label = Rounds
dealing_label = Deal
five_at_a_time = Five at a time
one_each_in_turn = One each in turn
practice_options_label = Practice options
the_ace_is_high = The ace is high
tournament_seed_help = The same seed deals the same rounds.
rounds_of_game = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } of { card_game }
term_trumps = { trump_suit } are trumps
term_ace_high = ace high
about_tournaments = Two players, and a freshly shuffled deck each round.
run_a_tournament = Run a tournament
no_tournament_played = No tournament has been played yet.
against_label = Against
opponent_help = A member's ID, or empty for the house. Only your own standing changes.
deal_button = Deal
winner_title = { $name } wins
a_tie_label = A tie
all_tournaments_label = All tournaments
run_another_label = Run another
see_its_league = See its league
first_rounds_title = The first { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
the_rounds_label = The rounds
worth_of_hand = Worth { $value }
hand_wins_badge = Wins
draw_label = Draw
