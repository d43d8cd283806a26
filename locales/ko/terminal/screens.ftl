key_move = ↑↓ 이동
key_move_on_map = ↑↓←→ 이동
key_scroll = ↑↓ 넘기기
key_choose = Enter 선택
key_go_on = Enter 계속
key_back = Esc 뒤로
key_quit = Esc 종료
key_yes = y 예
key_no = n 아니요
key_next_vehicle = Tab 다음 차량
key_book = Enter 예약
key_change_booking = Enter 변경
key_details = i 자세히
key_more = m 기타
key_absent = - 불참
key_slide = ↑↓←→ 밀기
key_pegs = RGBYCM 구슬 놓기
key_change_peg = ↑↓←→ 바꾸기
key_guess = Enter 추측
key_go = g GO
key_die = d DIE
key_toss = Enter 던지기
key_to_the_end = a 끝까지
key_which_game = ←→ 게임
key_play = Enter 시작
key_accept = y 수락
key_decline = x 거절
key_hint = h 힌트
key_undo = u 무르기
key_resign = x 기권
key_new_game = { $is_a_match ->
        [true] n 재대결
       *[false] n 새 게임
    }
key_options = o 옵션
key_rules = ? 규칙
key_leave_game = { $is_open ->
        [true] q 저장 후 나감
       *[false] q 나가기
    }

screen_is_working = 처리 중… 멈추려면 Ctrl-C
screen_is_cut_off = 연결 끊김
screen_typed = { $fits ->
        [true] 입력: { $typed }
       *[false] 맞는 항목 없음: { $typed }
    }
screen_yes_or_no = { $is_yes ->
        [true] 예
       *[false] 아니요
    }
screen_nothing_to_pick = 고를 것이 없습니다.
screen_rules = 규칙
label_and_value = { $label }: { $value }

home_menu = 메뉴
home_not_logged_in = 로그인 전
home_welcome = 환영합니다
home_welcome_text =
    여행 좌석을 예약하고 다섯 가지 게임을 즐기세요.
    {" "}
    방향키로 고르거나 번호를 입력한 뒤 Enter를 누르세요.
    {" "}
    화면 낭독기를 쓰면 이렇게 시작하세요:
    circolo --plain
home_next_seat = 내 다음 좌석
home_no_seat = 없습니다. ‘차편’에서 여행을 보세요.
home_trip = { $trip }
home_notices = { $unread ->
        [0] 알림
       *[other] 알림 (안 읽음 { $unread })
    }
home_no_notices = 안 읽은 알림이 없습니다.
home_notice = 알림
home_notice_text = { $is_urgent ->
        [true] 긴급: { $text }
       *[false] { $text }
    }
home_ask_about_notice = 어떻게 할까요?
home_dismiss = 읽음으로 표시
home_open_subject = { $is_a_game ->
        [true] 게임 보기
       *[false] 여행 보기
    }
home_games = 나를 기다리는 게임
home_no_games = 없습니다. ‘게임’에서 시작하세요.

rides_no_trips = 아직 없습니다. 차량을 추가하면 바로 예약할 수 있습니다.
trip_when = { $at }
trip_when_and_state = { $when }, { $state }
trip_state_called_off = 취소됨
trip_state_left = { $under_way ->
        [true] 운행 중
       *[false] 출발함
    }
trip_state_opens = { $at } 예약 시작
trip_state_closed = 예약 마감, { $room }
trip_ask_about_booking = 이 예약을 어떻게 할까요?
trip_ask_what_to_do = 이 여행에서 무엇을 할까요?
place_in_brief = { $passenger }: { $vehicle }의 { $seat } 좌석
place_in_brief_waiting = { $passenger }: 대기 { $place }번
vehicle_in_brief = { $number } ({ $kind }, { $seats }석)
plan_ask_seat = { $is_taken ->
        [true] 누구의 좌석과 맞바꿀까요?
       *[false] 어느 좌석으로 할까요?
    }
plan_waiting_list = 대기 명단
plan_join_the_line = 대기 신청
plan_is_full = 빈 좌석이 없습니다. 자리가 나면 대기 순서대로 배정합니다.
plan_is_waiting = { $passenger } 님은 대기 중입니다.
plan_empty_seat = { $vehicle }의 { $seat } 좌석은 { $is_kept ->
        [true] 예비석이어서 인솔자만 배정할 수 있습니다.
       *[false] { $is_held ->
            [true] 대기자 몫입니다.
           *[false] 비어 있습니다.
        }
    }
plan_taken_seat = { $vehicle }의 { $seat } 좌석: { $facts }
entry_in_brief = { $day }, { $name }, { $amount }: { $text }
ask_which_booking = 예약
door_seat = { $vehicle }의 { $seat }
door_owes = 미납 { $amount }

play_about = { $game ->
        [mastermind] 숨은 구슬 네 개를 열 번 안에 맞히기
        [goose] 말 네 개의 주사위 경주
        [poker] 컴퓨터와 겨루는 GO 또는 DIE
        [puzzle] 타일 24개를 밀어 순서 맞추기
        [tournament] 카드 다섯 장씩 여러 라운드 겨루기
       *[other] {""}
    }
play_about_an_open_game = { $id }번 게임 진행 중: 이어하기는 Enter, 새 게임은 n
play_about_a_match = 서로 시간 날 때 두는 대결
play_about_the_daily_deal = 하루에 한 번, 모두가 같은 문제
play_choose_a_game_first = 먼저 게임 하나로 이동하세요.
game_in_brief = { $title }, { $id }번 게임, { $moves ->
        [0] 아직 두지 않음
       *[other] { $moves }수 진행
    }
game_in_brief_waiting = { $title }, { $id }번 게임, { $names } 님을 기다리는 중
options_title = 옵션
options_question = 새 게임의 옵션
options_start = 게임 시작
options_seed = 시드: 같은 글이면 같은 게임 (연습)
tournament_tab = { $game ->
        [highest] 높은 카드
        [lowest] 낮은 카드
        [equal] 같은 숫자
       *[briscola] 브리스콜라
    }
tournament_against_the_house = 컴퓨터
tournament_terms = { $rounds } 라운드, 상대 { $against }, { $deal } 돌림{ $trump ->
        [none] {""}
       *[other] , 으뜸 무늬 { $trump }
    }{ $has_seed ->
        [true] , 시드 사용
       *[false] {""}
    }
tournament_not_yet_played = Enter를 누르면 카드를 돌립니다.
tournament_in_brief = { $day }, { $contest }: { $first } 대 { $second }
ask_which_opponent = 상대
key_withdraw = x 철회
keys_ask_withdraw = 이 대결의 참가를 철회할까요?
