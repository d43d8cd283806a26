## Around a match's drawing

match_heading = { $title }, game { $id } ({ $counts }), between { $names }
match_invites_you = { $has_keys ->
        [true] { $name } invites you. Answer by { $due }.
       *[false] { $name } invites you. Answer by { $due }: `circolo accept { $id }`, or decline.
    }
match_awaits_answers = Waiting for { $names } to answer, until { $due }.
match_awaits_you = Your turn, until { $due }.
match_awaits_move = Waiting for { $names } to move, until { $due }.

## Lists

match_call = { $is_an_invitation ->
        [true] You are invited: { $title } against { $others }, game { $id }.
       *[false] Your turn: { $title } against { $others }, game { $id }.
    }
match_cell_game = { $more ->
        [0] { $game } v { $first }
       *[other] { $game } v { $first } +{ $more }
    }
match_cell_called_off = called off
match_cell_invited = invited
match_cell_your_turn = your turn
match_cell_declined = declined

## Playing

match_commands = You can also type resign, rules, or q to leave: the match waits for you.
match_ask_answer = Type accept or decline
match_ask_while_waiting = Waiting for { $names } (q leaves)
match_ask_rematch = Rematch?
match_ask_members = { $most ->
        [one] Member to invite
       *[other] Up to { $most } members to invite, with commas between them
    }
menu_your_turn = Your turn
play_choice_your_turn = Your turn ({ $count })
play_choice_match = Invite members
play_choice_daily = Daily deal

## The daily deal

daily_heading = { $heading }, the deal of { $day }
daily_cell_game = daily { $game }
daily_to_share = To share:
daily_nothing_to_share = Game { $id } is not a daily deal that you have finished.
daily_share_when_over = Finish one, then give its ID.
