## Inviting

game_has_no_matches = { $game } is played alone.
games_with_matches = Members play each other at { $games }.
match_invites_so_many = { $most ->
        [one] A match of { $game } is against one member.
       *[other] A match of { $game } is against 1 to { $most } members.
    }
match_seats_twice = { $is_you ->
        [true] You cannot invite yourself.
       *[false] { $name } is named twice.
    }
name_whom_to_invite = Name each member to invite once, by their ID or their whole name.
match_with_guests_or_file = A match has no guests, and no board from a file.
too_many_invitations = { $most } of your matches are waiting for an answer, which is the most at once.
withdraw_an_invitation = Wait for an answer, or withdraw one.
    .terminal = Wait for an answer, or withdraw one with `circolo decline ID`.
match_is_not_over = Game { $id } is not over.
rematch_comes_after = Ask for a rematch when it has ended.
match_players_have_left = The other players of that match have left the club.
invite_someone_else = Invite someone else.

## Answering and playing

game_is_no_match = This game is not a match between members.
match_has_not_begun = This match has not begun.
answer_the_invitation = Accept the invitation first.
    .terminal = Accept the invitation first, with `circolo accept ID`.
wait_for_the_answers = It starts when all have answered.
match_has_begun = This match has begun.
resign_to_leave = To leave it, resign.
match_was_called_off = This match was called off.
you_left_the_match = { $presence ->
        [Declined] You declined this match.
        [Unanswered] Your invitation to this match has expired.
        [TimedOut] You lost this match by not moving for three days.
       *[Resigned] You have resigned this match.
    }
turn_is_anothers = It is not your turn: { $name } is to move.
wait_for_your_turn = Wait for their move.
match_takes_one_move = A match takes one move at a time, so none was played.
give_just_one_move = Give just one.
match_has_no_help = A match has no hint or undo.
practise_alone = Both are there in a game against the house.

## Notices. $game is a title. They name the member, as a guardian may get them too.

notice_invited = { $by } invites { $name } to a match of { $game }, game { $id }.
notice_match_is_practice = It is practice, as its deal or its board was chosen.
notice_answer_by = Answer by { $due }.
    .terminal = Answer by { $due }, with `circolo accept { $id }` or `circolo decline { $id }`.
notice_your_turn = { $name }, it is your turn in { $game }, game { $id }.
notice_move_by = Move by { $due }, or you lose it.
    .terminal = Move by { $due }, or you lose it: `circolo resume { $id }`.
notice_past_turn = { $name }, it was your turn in { $game }, game { $id }.
notice_match_ended = { $status ->
        [Won] { $name } won { $game }, game { $id }.
        [Drawn] { $name } drew { $game }, game { $id }.
       *[Lost] { $name } lost { $game }, game { $id }.
    }
notice_match_called_off = { $game }, game { $id }, is called off.
match_absence = { $presence ->
        [Declined] { $name } declined.
        [Unanswered] { $name } did not answer.
        [TimedOut] { $name } did not move for three days.
        [Removed] { $name } left the club.
       *[Resigned] { $name } resigned.
    }
