match_heading = { $title }, { $id }번 게임 ({ $counts }), { $names }의 대결
match_invites_you = { $has_keys ->
        [true] { $name } 님이 초대했습니다. { $due }까지 답하세요.
       *[false] { $name } 님이 초대했습니다. { $due }까지 답하세요. 수락은 `circolo accept { $id }`, 거절은 decline입니다.
    }
match_awaits_answers = { $due }까지 { $names } 님의 답을 기다립니다.
match_awaits_you = 내 차례입니다. { $due }까지 두세요.
match_awaits_move = { $due }까지 { $names } 님이 두기를 기다립니다.

match_call = { $is_an_invitation ->
        [true] 초대받음: { $others } 님과 { $title } 대결({ $id }번).
       *[false] 내 차례: { $others } 님과 { $title } 대결({ $id }번).
    }
match_cell_game = { $more ->
        [0] { $game }({ $first })
       *[other] { $game }({ $first } +{ $more })
    }
match_cell_called_off = 취소됨
match_cell_invited = 초대됨
match_cell_your_turn = 내 차례
match_cell_declined = 거절

match_commands = resign(기권), rules(규칙), q(나가기)도 됩니다. 나가도 대결은 그대로 있습니다.
match_ask_answer = accept(수락) 또는 decline(거절)
match_ask_while_waiting = { $names } 님을 기다리는 중 (나가려면 q)
match_ask_rematch = 재대결할까요?
match_ask_members = { $most ->
        [1] 초대할 회원
       *[other] 초대할 회원, 쉼표로 나누어 { $most }명까지
    }
menu_your_turn = 내 차례
play_choice_your_turn = 내 차례 ({ $count })
play_choice_match = 회원 초대
play_choice_daily = 오늘의 문제

daily_heading = { $heading }, { $day } 문제
daily_cell_game = 오늘의 { $game }
daily_to_share = 공유할 글:
daily_nothing_to_share = { $id }번 게임은 내가 끝낸 오늘의 문제가 아닙니다.
daily_share_when_over = 오늘의 문제를 끝낸 뒤 그 번호를 입력하세요.
