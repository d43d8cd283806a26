game_has_no_matches = { $game }에는 대결이 없습니다. 혼자 하는 게임입니다.
games_with_matches = 회원끼리 대결할 수 있는 것은 { $games }입니다.
match_invites_so_many = { $most ->
        [1] { $game } 대결은 회원 한 명과 합니다.
       *[other] { $game } 대결은 회원 1~{ $most }명과 합니다.
    }
match_seats_twice = { $is_you ->
        [true] 자기 자신은 초대할 수 없습니다.
       *[false] { $name } 님을 두 번 썼습니다.
    }
name_whom_to_invite = 초대할 회원의 아이디나 성명을 한 번씩만 쓰세요.
match_with_guests_or_file = 대결에는 손님을 넣거나 파일의 말판을 쓸 수 없습니다.
too_many_invitations = 답을 기다리는 대결이 { $most }건이어서 더 초대할 수 없습니다.
withdraw_an_invitation = 답을 기다리거나 초대 하나를 철회하세요.
    .terminal = 답을 기다리거나 `circolo decline ID` 명령으로 초대 하나를 철회하세요.
match_is_not_over = { $id }번 게임은 아직 끝나지 않았습니다.
rematch_comes_after = 끝난 뒤에 재대결을 신청하세요.
match_players_have_left = 그 대결의 상대는 모두 탈퇴했습니다.
invite_someone_else = 다른 회원을 초대하세요.

game_is_no_match = 이 게임은 회원끼리의 대결이 아닙니다.
match_has_not_begun = 이 대결은 아직 시작하지 않았습니다.
answer_the_invitation = 먼저 초대를 수락하세요.
    .terminal = 먼저 `circolo accept ID` 명령으로 초대를 수락하세요.
wait_for_the_answers = 모두 답하면 시작합니다.
match_has_begun = 이 대결은 이미 시작했습니다.
resign_to_leave = 그만두려면 기권하세요.
match_was_called_off = 이 대결은 취소되었습니다.
you_left_the_match = { $presence ->
        [Declined] 이미 거절한 대결입니다.
        [Unanswered] 이 대결의 초대 기한이 지났습니다.
        [TimedOut] 사흘 동안 두지 않아 이 대결에서 졌습니다.
       *[Resigned] 이미 기권한 대결입니다.
    }
turn_is_anothers = 지금은 내 차례가 아니라 { $name } 님의 차례입니다.
wait_for_your_turn = 상대가 둘 때까지 기다리세요.
match_takes_one_move = 대결에서는 한 번에 한 수만 둘 수 있어 하나도 두지 않았습니다.
give_just_one_move = 한 수만 입력하세요.
match_has_no_help = 대결에는 힌트와 무르기가 없습니다.
practise_alone = 컴퓨터와 하는 게임에서는 둘 다 쓸 수 있습니다.

notice_invited = { $by } 님이 { $name } 님을 { $game } 대결({ $id }번)에 초대했습니다.
notice_match_is_practice = 패나 말판을 직접 골랐으므로 연습 게임입니다.
notice_answer_by = { $due }까지 답하세요.
    .terminal = { $due }까지 `circolo accept { $id }` 또는 `circolo decline { $id }` 명령으로 답하세요.
notice_your_turn = { $game } 대결({ $id }번)에서 { $name } 님의 차례입니다.
notice_move_by = { $due }까지 두지 않으면 집니다.
    .terminal = { $due }까지 두지 않으면 집니다: `circolo resume { $id }`.
notice_past_turn = { $game } 대결({ $id }번)에서 { $name } 님의 차례였습니다.
notice_match_ended = { $status ->
        [Won] { $name } 님이 { $game } 대결({ $id }번)에서 이겼습니다.
        [Drawn] { $name } 님이 { $game } 대결({ $id }번)에서 비겼습니다.
       *[Lost] { $name } 님이 { $game } 대결({ $id }번)에서 졌습니다.
    }
notice_match_called_off = { $game } 대결이 취소되었습니다({ $id }번).
match_absence = { $presence ->
        [Declined] { $name } 님이 거절했습니다.
        [Unanswered] { $name } 님이 답하지 않았습니다.
        [TimedOut] { $name } 님이 사흘 동안 두지 않았습니다.
        [Removed] { $name } 님이 탈퇴했습니다.
       *[Resigned] { $name } 님이 기권했습니다.
    }
