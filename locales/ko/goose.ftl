goose_rules =
    말 네 개가 차례로 주사위를 던져 길을 갑니다. 컴퓨터는 알아서 던집니다.
    숫자 칸은 그 수의 천 배가 점수입니다. G는 같은 만큼 더 가고 점수가 두 배,
    B는 3칸 뒤로, J는 세 차례 쉽니다. 어느 말이든 T에 멈추면 끝나고,
    점수가 가장 높으면 이깁니다. 던지려면 roll, 끝까지 가려면 all을 입력하세요.
goose_ask_board = 저장된 말판 (classic이나 파일을 쓰려면 Enter)
goose_ask_file = 말판 파일 (없으면 Enter)
goose_ask_players = 다른 참가자, A,B,C처럼 (컴퓨터와 하려면 Enter)

goose_place = { $places ->
        [Named] { $row }행{"\u00A0"}{ $column }열
       *[AsPairs] ({ $row }, { $column })
    }
goose_walk_end = { $turned ->
        [true] {" "}길 끝에서 되돌아
       *[false] {""}
    } { $square ->
        [Goose] { goose_place } 거위 칸
        [Back] { goose_place } 후퇴 칸
       *[other] { goose_place }
    }까지 이동
goose_house_for = { $name } 대신 컴퓨터
goose_house = 컴퓨터
goose_first_walk = { $name }의 말이 { $toss }칸 가서{ goose_walk_end }
goose_walk_on = { $before }, { $toss }칸 더 가서{ goose_walk_end }
goose_walk_back = { $before }, { $again ->
        [true] 다시 { $steps }칸 물러나
       *[false] { $steps }칸 물러나
    }{ goose_walk_end }
goose_untold_walks = { $before }, { $more }번 더 움직여 { goose_place }까지 이동
goose_turn_walked = { $walks }: { $result }.
goose_turn_lost = { $name }의 주사위는 { $toss }입니다. 감옥에 있어 쉽니다. { $left ->
        [0] 다음 차례에 풀려납니다.
       *[other] { $left }차례 남았습니다.
    }
goose_whereabouts = { $player }번 참가자는 { $position }에 있고 { $score }점입니다.

goose_result_target = 도착 칸, 게임 끝
goose_result_jail = 감옥에서 { $turns }차례 쉼
goose_result_endless = 이동이 끝없이 되풀이되어 여기서 멈춤
goose_result_start = 출발 칸, 점수 없음
goose_result_doubled = 거위로 두 배, { $points }점
goose_result_nothing = 점수 없음
goose_result_points = { $points }점

goose_hint_jailed = { $player }번 참가자는 감옥에 있어 다음에 던져도 움직이지 않습니다.
goose_hint_toss = {"  "}{ $toss } → { goose_place }: { $result }
goose_hint =
    { $player }번 참가자의 다음 눈(확률은 각 1/6):
    { $outcomes }
    평균 { $mean }점, 감옥 { $jails }/6, 도착 { $targets }/6.

goose_two_boards = 한 게임에는 말판을 하나만 씁니다.
goose_name_one_board = 저장된 말판과 말판 파일 중 하나만 지정하세요.
goose_no_place = 네 명이 하는 게임이어서 { $typed } 님의 자리가 없습니다.
goose_name_three_others = 1번 참가자는 본인입니다. 다른 참가자를 쉼표로 나누어 세 명까지 쓰세요.
goose_board_name_too_long = 말판 파일의 이름은 최대 { $most }자입니다.
goose_setup_is_damaged = 참가자, 말판, 주사위 정보를 읽을 수 없습니다.
