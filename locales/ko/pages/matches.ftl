play_together_label = 함께 하기
invite_members_label = 회원 초대
invite_title = { $game }에 초대
invitee_label = { $first ->
        [true] 회원
       *[false] 다른 회원(선택)
    }
about_inviting = { $several ->
        [true] 초대받은 회원은 사흘 안에 답해야 합니다. 남는 자리는 컴퓨터가 맡습니다.
       *[false] 초대받은 회원은 사흘 안에 답해야 합니다.
    }
send_the_invitation = 초대
match_label = 대결
lobby_called_off = 이 대결은 취소되어 성적에 들어가지 않습니다.
lobby_without_you = 내가 참가하지 않는 대결입니다.
lobby_invites_you = { $name } 님이 대결에 초대했습니다. { $at }까지 답하세요.
lobby_waits = 모두 답하면 시작합니다. { $at }까지 답이 다 오지 않으면 수락한 회원끼리 시작합니다.
presence_badge = { $presence ->
       *[invited] 초대됨
        [accepted] { $host ->
                [true] 주최
               *[false] 수락
            }
        [declined] { $host ->
                [true] 철회
               *[false] 거절
            }
        [unanswered] 답 없음
        [resigned] 기권
        [removed] 탈퇴
        [timed_out] 시간 초과
    }
accept_the_match = 수락
decline_the_match = 거절
withdraw_from_match = { $host ->
        [true] 대결 취소
       *[false] 철회
    }
invite_again_label = 다시 초대

your_turn_label = 내 차례
match_calls_you = { $inviting ->
        [true] 초대받음
       *[false] 내 차례
    }
match_waits_for = { $names } 님을 기다리는 중
match_due = { $at }까지
match_against = { $names } 님과 { $game }
not_played_badge = 진행 안 함
match_left_by = { $presence ->
       *[resigned] { $name } 님이 기권했습니다.
        [removed] { $name } 님이 탈퇴했습니다.
        [timed_out] { $name } 님이 사흘 동안 두지 않았습니다.
    }
match_rule_time = 바로 두어도 되고 며칠에 걸쳐 두어도 됩니다. 사흘 동안 두지 않으면 기권과 마찬가지로 집니다. 힌트와 무르기는 없습니다.
about_resigning_a_match = 이 대결에서 지게 되고, 다시 이어서 할 수 없습니다.
rematch_label = { $asked ->
        [true] 재대결 참가
       *[false] 재대결
    }

daily_title = 오늘의 { $game }
daily_of = { $day } 문제
daily_pitch = 오늘은 모두가 같은 문제를 풉니다.
daily_rule = 순위전 기회는 한 번이고, 시작하면 바로 기록됩니다. 자정까지 끝내세요.
take_the_daily_deal = 오늘의 문제 풀기
days_in_a_row = { $days }일 연속입니다.
share_your_result = 결과 공유
daily_table_label = 순위
