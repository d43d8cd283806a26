## Inviting

play_together_label = Play together
invite_members_label = Invite members
invite_title = Invite to { $game }
invitee_label = { $first ->
        [true] Member
       *[false] Another member, if you like
    }
about_inviting = { $several ->
        [true] They have three days to answer. The house takes the places left.
       *[false] They have three days to answer.
    }
send_the_invitation = Invite
match_label = Match
lobby_called_off = This match is called off, and counts for nothing.
lobby_without_you = You are not playing in this match.
lobby_invites_you = { $name } invites you to play. Answer by { $at }.
lobby_waits = Play starts when all have answered, or on { $at } with those who have accepted.
presence_badge = { $presence ->
       *[invited] Invited
        [accepted] { $host ->
                [true] Host
               *[false] Accepted
            }
        [declined] { $host ->
                [true] Withdrew
               *[false] Declined
            }
        [unanswered] No answer
        [resigned] Resigned
        [removed] Left the club
        [timed_out] Out of time
    }
accept_the_match = Accept
decline_the_match = Decline
withdraw_from_match = { $host ->
        [true] Call it off
       *[false] Withdraw
    }
invite_again_label = Invite again

## Playing

your_turn_label = Your turn
match_calls_you = { $inviting ->
        [true] You are invited
       *[false] Your turn
    }
match_waits_for = Waiting for { $names }
match_due = until { $at }
match_against = { $game } against { $names }
not_played_badge = Not played
match_left_by = { $presence ->
       *[resigned] { $name } resigned.
        [removed] { $name } left the club.
        [timed_out] { $name } did not move for three days.
    }
match_rule_time = Move at once, or over days. Three days without moving loses the match, as resigning does. There is no hint or undo.
about_resigning_a_match = You lose this match, and cannot take it up again.
rematch_label = { $asked ->
        [true] Join the rematch
       *[false] Rematch
    }

## The daily deal

daily_title = Daily { $game }
daily_of = Deal of { $day }
daily_pitch = The same deal for everyone today.
daily_rule = You have one ranked try, which counts from its start. Finish it by midnight.
take_the_daily_deal = Take today's deal
days_in_a_row = { $days } days in a row.
share_your_result = Share your result
daily_table_label = Ranking
